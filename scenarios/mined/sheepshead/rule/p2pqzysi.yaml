version: 1
id: p2pqzysi
game: sheepshead
kind: rule
themes: [under-and-ten]
difficulty: medium
rating: 1300
question:
  ask: callable-cards
  rules: sheepshead
  hand: 10D AS QS QC JH 9D QD JD
  traps: [no-ace-means-alone]
origin:
  hands:
  - KS 8H 10S 8C AH KH
  - 10C 8S AC 7S 7D 9S
  - 10D AS QS QC JH 9D
  - KD 10H 7C JC AD JS
  - 9H 7H QH 9C 8D KC
  blind: QD JD
