version: 1
id: plfe62ct
game: sheepshead
kind: rule
themes: [calling-a-sow]
difficulty: easy
rating: 950
question:
  ask: callable-cards
  rules: sheepshead
  hand: 9D 7D QS 10D JD KS KD 9S
  traps: [call-any-missing-ace]
origin:
  hands:
  - QC 8D AS 7H 10C 10H
  - 9C 9H 7S 8C KH 7C
  - 9D 7D QS 10D JD KS
  - JS AD KC JC 8H 10S
  - QH JH 8S AH AC QD
  blind: KD 9S
