version: 1
id: p5hwwfbu
game: sheepshead
kind: deduce
themes: [counting-trumps]
difficulty: medium
rating: 1270
question:
  ask: fewest-trumps
  rules: sheepshead
  contract: call-AH
  hands:
  - KS AD 9H QS 10C 9C
  - 9D 9S 8S JD KD AH
  - KC AS JC 8H 8D QC
  - QH 7S 7D 10S QD 10D
  - 7C JH KH 8C 10H JS
  blind: AC 7H
  declarer: 2
  bury: AC KC
  play: 9H AH 7H 10D 10H 7S JH KS 8S AS KH QS 9S 8H 10S 9C KD 8D QD 7C
  seat: 0
  who: 3
  proof: {deals: 3780}
