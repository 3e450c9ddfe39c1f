version: 1
id: pvbfnyh3
game: sheepshead
kind: rule
themes: [under-and-ten]
difficulty: medium
rating: 1300
question:
  ask: callable-cards
  rules: sheepshead
  hand: QS 10D QC AH 8D KD 9H QH
  traps: [no-ace-means-alone]
origin:
  hands:
  - AS 10S KS 9D 8S JH
  - AD KC 7C 7S 10H 9S
  - 8C AC QD 7D 9C JS
  - QS 10D QC AH 8D KD
  - KH JC 8H 10C 7H JD
  blind: 9H QH
