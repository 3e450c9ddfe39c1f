version: 1
id: przupgrf
game: sheepshead
kind: rule
themes: [under-and-ten]
difficulty: medium
rating: 1300
question:
  ask: callable-cards
  rules: sheepshead
  hand: JH 10D QH 8D 8C 10C AC AS
  traps: [no-ace-means-alone]
origin:
  hands:
  - 8H JD 10S QC AD KC
  - JH 10D QH 8D 8C 10C
  - AH 7S 7C KH 9C 8S
  - QD QS 9D 9S 7H JS
  - KS KD 9H 10H JC 7D
  blind: AC AS
