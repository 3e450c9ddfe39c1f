version: 1
id: plkejuja
game: sheepshead
kind: rule
themes: [calling-a-sow]
difficulty: easy
rating: 950
question:
  ask: callable-cards
  rules: sheepshead
  hand: 7S 8S JD QS AS JS 9C 8D
  traps: [call-any-missing-ace]
origin:
  hands:
  - 8H QC 10S 9D 9H JH
  - 10D AD KS 10H AC 7D
  - 7H 10C 9S QH 7C AH
  - KD QD KH 8C JC KC
  - 7S 8S JD QS AS JS
  blind: 9C 8D
