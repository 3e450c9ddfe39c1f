version: 1
id: p3xtmo5t
game: sheepshead
kind: rule
themes: [calling-a-sow]
difficulty: easy
rating: 950
question:
  ask: callable-cards
  rules: sheepshead
  hand: KS QS 10H 10D JC KD 8H 10S
  traps: [call-any-missing-ace]
origin:
  hands:
  - JD JS JH 9C 8S 9H
  - 7D AC 8C 7H AD 9D
  - KS QS 10H 10D JC KD
  - AS AH KC 9S 7S QD
  - KH 7C 8D QC QH 10C
  blind: 8H 10S
