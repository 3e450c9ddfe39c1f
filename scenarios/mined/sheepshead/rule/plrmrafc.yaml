version: 1
id: plrmrafc
game: sheepshead
kind: rule
themes: [the-called-card]
difficulty: medium
rating: 1000
question:
  ask: legal-cards
  rules: sheepshead
  contract: call-AC
  hands:
  - KS JD 7D AH QC QD
  - AS AC 9D JH 9C KC
  - QH 8H 9H 8D JC 8S
  - QS 10H 8C JS 9S 10C
  - 7S KH 10S AD KD 7H
  blind: 10D 7C
  declarer: 0
  bury: KS AH
  play: QC 9D 8D JS KD JD JH JC QS AD 8C 7H 7C
  traps: [called-card-is-free]
