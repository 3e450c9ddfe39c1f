version: 1
id: pongxhno
game: sheepshead
kind: rule
themes: [under-and-ten]
difficulty: medium
rating: 1300
question:
  ask: callable-cards
  rules: sheepshead
  hand: 10D 9D JS AH 10H AD KH 8H
  traps: [no-ace-means-alone]
origin:
  hands:
  - QD 7S 8S KC 7D AS
  - QC 8C JC JD 7H 10C
  - 9C 7C 10S 9H KD 9S
  - 10D 9D JS AH 10H AD
  - QH QS KS AC JH 8D
  blind: KH 8H
