version: 1
id: pqfvj5yz
game: sheepshead
kind: rule
themes: [hold-card]
difficulty: medium
rating: 1100
question:
  ask: legal-cards
  rules: sheepshead
  contract: call-AH
  hands:
  - 7D QS 9S AH KH JH
  - KC AC QC 10C KD JC
  - KS 8S 9C QH 7C 8H
  - 10H AS QD 10D 9D AD
  - 8D 7H 9H JD 8C 7S
  blind: 10S JS
  declarer: 3
  bury: AS 10S
  play: QS QC QH 9D 8D AC 7C
  traps: [no-hold-card]
