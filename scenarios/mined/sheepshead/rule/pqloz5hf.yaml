version: 1
id: pqloz5hf
game: sheepshead
kind: rule
themes: [trump-order]
difficulty: easy
rating: 680
question:
  ask: who-takes-it
  rules: sheepshead
  contract: call-AS
  hands:
  - 8H 10S AD AC 8D AS
  - QC QS AH QD 10C 9H
  - 7H JS 9S 10H JC JH
  - 10D 8S 7D JD KS 9D
  - KH 8C 7C 9C QH KC
  blind: 7S KD
  declarer: 1
  bury: 10C 9H
  play: 8D QS JH 7D QH QC JS 9D 7C AD QD JC JD 8C AC
  seat: 2
  traps: [suit-before-rank]
