version: 1
id: pqfdrgnn
game: sheepshead
kind: rule
themes: [under-and-ten]
difficulty: medium
rating: 1300
question:
  ask: callable-cards
  rules: sheepshead
  hand: QC QS JC 7D 8D AC KD KC
  traps: [no-ace-means-alone]
origin:
  hands:
  - QD 7S 7H 10D AD KS
  - KH JS AS 9C AH 10H
  - 7C 8H 9D 8S 9H 10C
  - QC QS JC 7D 8D AC
  - 8C JD JH QH 10S 9S
  blind: KD KC
