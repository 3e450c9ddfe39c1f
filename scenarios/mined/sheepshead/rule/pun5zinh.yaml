version: 1
id: pun5zinh
game: sheepshead
kind: rule
themes: [under-and-ten]
difficulty: medium
rating: 1300
question:
  ask: callable-cards
  rules: sheepshead
  hand: AH 10D AD AS JD KD KS 8H
  traps: [no-ace-means-alone]
origin:
  hands:
  - AH 10D AD AS JD KD
  - 10S 8S JS 10H 7S 9H
  - 7C 9S 7H 8D JC 9D
  - KH 7D QC QS 10C 8C
  - QH AC 9C QD JH KC
  blind: KS 8H
