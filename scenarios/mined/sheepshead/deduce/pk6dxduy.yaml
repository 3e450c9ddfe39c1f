version: 1
id: pk6dxduy
game: sheepshead
kind: deduce
themes: [reading-voids]
difficulty: easy
rating: 910
question:
  ask: sure-voids
  rules: sheepshead
  contract: alone
  hands:
  - JC 7C AH QH KS KH
  - AC 8C 8H 10H 10C 10S
  - AS 8D JH QS JS 7D
  - 10D 9D 9S KC 8S KD
  - JD 9H 7H 7S 9C QD
  blind: QC AD
  declarer: 2
  bury: AD AS
  play: AH 8H JH 8S 7H QC 9D JD JC 8C QS KD QD QH 10S JS 10D 7S 7C 10C
  seat: 3
  suit: herz
  proof: {deals: 2970}
