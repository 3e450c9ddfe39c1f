version: 1
id: ptehgraw
game: sheepshead
kind: rule
themes: [calling-a-sow]
difficulty: easy
rating: 950
question:
  ask: callable-cards
  rules: sheepshead
  hand: 9C QH QS 8H 10C QC 8C AC
  traps: [call-any-missing-ace]
origin:
  hands:
  - JS JC KC 7S 9D 8S
  - 10S 8D 9H JD 7C 10H
  - AS KS 7D 9S AD 10D
  - 9C QH QS 8H 10C QC
  - QD KD AH KH JH 7H
  blind: 8C AC
