version: 1
id: pmeezept
game: sheepshead
kind: rule
themes: [calling-a-sow]
difficulty: easy
rating: 950
question:
  ask: callable-cards
  rules: sheepshead
  hand: QC JD QD JH 8D JS 8C 8S
  traps: [call-any-missing-ace]
origin:
  hands:
  - 7C 7D 9D KD AC 8H
  - 7S KH 10H 10D AD KC
  - QC JD QD JH 8D JS
  - 9S 10C 7H 10S QH KS
  - AH JC AS 9H 9C QS
  blind: 8C 8S
