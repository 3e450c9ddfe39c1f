version: 1
id: pjxc3h2w
game: sheepshead
kind: rule
themes: [under-and-ten]
difficulty: medium
rating: 1300
question:
  ask: callable-cards
  rules: sheepshead
  hand: 8D KS KD QD QS AS 8S JC
  traps: [no-ace-means-alone]
origin:
  hands:
  - 10D KC 9H 7D 9D AC
  - 8D KS KD QD QS AS
  - 10H 7S 9C 8H JD AD
  - 8C AH 7H 10S KH 7C
  - JS QC JH 9S QH 10C
  blind: 8S JC
