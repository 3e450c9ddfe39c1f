version: 1
id: plnwo3w4
game: sheepshead
kind: deduce
themes: [counting-trumps]
difficulty: medium
rating: 1270
question:
  ask: fewest-trumps
  rules: sheepshead
  contract: call-AC
  hands:
  - 10C 7H QS 10D 9S AD
  - JC KS 9H 8S KH 10S
  - JS QC 8C 8D KD 7C
  - AH QH QD AC 8H 7D
  - KC 10H 9D JD JH 9C
  blind: AS 7S
  declarer: 2
  bury: AS 7S
  play: 10C JC 7C AC KC 8S 8C 7D 9D 9S 9C 7H 9H KD AH QC QD JD 10D KH
  seat: 4
  who: 3
  proof: {deals: 3960}
