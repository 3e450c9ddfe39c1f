version: 1
id: ppjxwez2
game: sheepshead
kind: rule
themes: [calling-a-sow]
difficulty: easy
rating: 950
question:
  ask: callable-cards
  rules: sheepshead
  hand: QH 10D AD JS JH AC QC 8H
  traps: [call-any-missing-ace]
origin:
  hands:
  - KS JD QS 7C JC 9H
  - 7D KH 10S AS 10C 9D
  - 8C 10H 9S KD KC 8S
  - QD AH 7S 7H 9C 8D
  - QH 10D AD JS JH AC
  blind: QC 8H
