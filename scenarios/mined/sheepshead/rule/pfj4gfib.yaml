version: 1
id: pfj4gfib
game: sheepshead
kind: rule
themes: [under-and-ten]
difficulty: medium
rating: 1300
question:
  ask: callable-cards
  rules: sheepshead
  hand: 9D QS KD KS AS 8D 10S 10D
  traps: [no-ace-means-alone]
origin:
  hands:
  - QC AD 10C JH AH 9H
  - 9D QS KD KS AS 8D
  - 8C QD KH AC JS 9C
  - 9S 7S QH 7C 8H JD
  - 7D 10H 8S JC 7H KC
  blind: 10S 10D
