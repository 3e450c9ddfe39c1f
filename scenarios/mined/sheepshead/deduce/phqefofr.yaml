version: 1
id: phqefofr
game: sheepshead
kind: deduce
themes: [reading-voids]
difficulty: medium
rating: 1000
question:
  ask: sure-voids
  rules: sheepshead
  contract: call-AS
  hands:
  - 10H 7D 7H 10C JD 8D
  - QH JC 8C JH JS 10S
  - KD QC KS 9H QD AS
  - KH AC AD AH 8H QS
  - 9C 9S 9D 7C 10D KC
  blind: 7S 8S
  declarer: 1
  bury: 8C 10S
  play: 7H JH 9H 8H 7C JS QC AD 10D 7D QD QS 9D 8D JC AC 9C 10C QH KS
  seat: 0
  suit: herz
  proof: {deals: 6210}
