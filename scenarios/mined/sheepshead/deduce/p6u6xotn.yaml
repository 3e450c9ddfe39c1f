version: 1
id: p6u6xotn
game: sheepshead
kind: deduce
themes: [counting-trumps]
difficulty: medium
rating: 1360
question:
  ask: fewest-trumps
  rules: sheepshead
  contract: call-AH
  hands:
  - 7C 8D 10H QD 9S KC
  - QS 7H KH AH 10C 7S
  - JS 8H QC AC KD JD
  - 9D 9H 7D 10D 8C JC
  - 10S QH 8S 9C AD KS
  blind: AS JH
  declarer: 2
  bury: AC AS
  play: 10H AH 8H 9H AD 8S 9S 7S KD 10D 8C 9C 7C 10C JD QC 7D QH 8D QS
  seat: 1
  who: 2
  proof: {deals: 9000}
