version: 1
id: p6qp55vg
game: sheepshead
kind: deduce
themes: [counting-trumps]
difficulty: medium
rating: 1360
question:
  ask: fewest-trumps
  rules: sheepshead
  contract: alone
  hands:
  - 8D 10C 9D 8S AS 8C
  - AC 9C 7D QD AD QS
  - 10H 8H 9H 7S AH JD
  - 10D KC JH QC 7C KS
  - JC KH KD 10S 9S 7H
  blind: QH JS
  declarer: 1
  bury: AC 9C
  play: AS QD 7S KS 9S QS JD QC KD 8D 7C 7H 10C AD 8H QH 9H JH JC 9D
  seat: 2
  who: 1
  proof: {deals: 3240}
