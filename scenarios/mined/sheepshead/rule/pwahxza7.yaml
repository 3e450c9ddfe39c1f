version: 1
id: pwahxza7
game: sheepshead
kind: rule
themes: [under-and-ten]
difficulty: medium
rating: 1300
question:
  ask: callable-cards
  rules: sheepshead
  hand: 10D QD JH QH AD AH KD KH
  traps: [no-ace-means-alone]
origin:
  hands:
  - 10H 7S 8H JC 10C 10S
  - QS 8S 7C AC 9S AS
  - 8D 8C KS 7D JD 9D
  - 10D QD JH QH AD AH
  - 9C JS KC 7H QC 9H
  blind: KD KH
