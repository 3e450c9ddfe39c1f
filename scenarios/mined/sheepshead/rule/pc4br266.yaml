version: 1
id: pc4br266
game: sheepshead
kind: rule
themes: [under-and-ten]
difficulty: medium
rating: 1300
question:
  ask: callable-cards
  rules: sheepshead
  hand: AH KH AD QD JD QC QS JH
  traps: [no-ace-means-alone]
origin:
  hands:
  - AC 9D 8H 10C 8S JC
  - 10D KS KD 7S 9C JS
  - AH KH AD QD JD QC
  - 8D 9H 8C KC 10H QH
  - 10S 7H 7D 7C 9S AS
  blind: QS JH
