version: 1
id: pxdf7t4z
game: sheepshead
kind: rule
themes: [calling-a-sow]
difficulty: easy
rating: 950
question:
  ask: callable-cards
  rules: sheepshead
  hand: AH 9H JS QS QD 10C QC 7H
  traps: [call-any-missing-ace]
origin:
  hands:
  - AH 9H JS QS QD 10C
  - 8S AS 9S AD 9D 9C
  - JH KH 10S 10H 8D JC
  - 7D 7C JD KD QH KC
  - 10D 8H AC 8C 7S KS
  blind: QC 7H
