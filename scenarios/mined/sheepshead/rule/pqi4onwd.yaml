version: 1
id: pqi4onwd
game: sheepshead
kind: rule
themes: [calling-a-sow]
difficulty: easy
rating: 950
question:
  ask: callable-cards
  rules: sheepshead
  hand: 9D 10D KC KD 10C QC JD 9H
  traps: [call-any-missing-ace]
origin:
  hands:
  - 8H 7C 7H 10S 9C 9S
  - 9D 10D KC KD 10C QC
  - 8S 8D JS QH QD JC
  - 10H AS JH 7D AD 7S
  - KS AC AH KH 8C QS
  blind: JD 9H
