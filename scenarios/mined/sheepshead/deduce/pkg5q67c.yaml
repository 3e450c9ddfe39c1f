version: 1
id: pkg5q67c
game: sheepshead
kind: deduce
themes: [finding-the-partner]
difficulty: easy
rating: 920
question:
  ask: who-holds
  rules: sheepshead
  contract: call-AC
  hands:
  - KH AC QS 8S JD JH
  - AS QH 7S QC 7D 8C
  - AH 9C 10S 9D KD 10C
  - JS 9H 8D 9S 10H KS
  - 10D KC 7H 8H JC 7C
  blind: AD QD
  declarer: 1
  bury: AS 7S
  play: QS AD 9D 8D JC JH QD KD JS 10D QC 9C 9S 7H JD 8C 10C 9H 7C
  seat: 3
  card: AC
  proof: {deals: 37800}
