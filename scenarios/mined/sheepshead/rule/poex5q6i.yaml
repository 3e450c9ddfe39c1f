version: 1
id: poex5q6i
game: sheepshead
kind: rule
themes: [hold-card]
difficulty: medium
rating: 1100
question:
  ask: legal-cards
  rules: sheepshead
  contract: call-AC
  hands:
  - 8H 10C KS JD AC 9H
  - AH 10H 7C KC 9C 7H
  - 10S 8S JS QD 7S 8D
  - QS 10D AS 7D KD KH
  - 9D JH QH 9S QC AD
  blind: JC 8C
  declarer: 3
  bury: AS KH
  play: JD 10H 8D QS QC 9S KS 7H 7S
  traps: [no-hold-card]
