version: 1
id: pwi5cmvd
game: sheepshead
kind: rule
themes: [trump-order]
difficulty: easy
rating: 680
question:
  ask: who-takes-it
  rules: sheepshead
  contract: call-AH
  hands:
  - QD 7S KS JH 9D AD
  - AC QS QC 10H 8D AH
  - KH QH 10D 9S 7H 7C
  - KC 9C 10S 10C AS JS
  - 8S JD JC 8H 7D 8C
  blind: KD 9H
  declarer: 0
  bury: KS 7S
  play: JH QS 10D JS 7D QC QH 9C JD AD 8D 7C KC JC QD
  seat: 1
  traps: [suit-before-rank]
