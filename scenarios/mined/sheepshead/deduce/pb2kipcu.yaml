version: 1
id: pb2kipcu
game: sheepshead
kind: deduce
themes: [counting-trumps]
difficulty: medium
rating: 1360
question:
  ask: fewest-trumps
  rules: sheepshead
  contract: call-AC
  hands:
  - KH 10S QC KS QD 8C
  - 8D QS 7S JD JC JH
  - AC AS 9H 7C 9D 8S
  - KC 10C 9S 7D QH 10H
  - 7H AD JS AH 8H KD
  blind: 9C 10D
  declarer: 1
  bury: 10D 7S
  play: 8C 9C AC 10C AD AH KH 8D 9H 10H JD 9D 7D JS QD KS JH AS 9S 7H
  seat: 3
  who: 1
  proof: {deals: 9900}
