version: 1
id: pugj2wew
game: sheepshead
kind: rule
themes: [under-and-ten]
difficulty: medium
rating: 1300
question:
  ask: callable-cards
  rules: sheepshead
  hand: JC AD AS JD 7D QS QH 7S
  traps: [no-ace-means-alone]
origin:
  hands:
  - JC AD AS JD 7D QS
  - JS JH QD KC 8C KS
  - 8S 10H 10D 9C 9S AH
  - KD 9H 10S 9D KH 7C
  - 10C 8D 8H 7H QC AC
  blind: QH 7S
