version: 1
id: p6eqg5k7
game: sheepshead
kind: deduce
themes: [reading-voids]
difficulty: medium
rating: 1000
question:
  ask: sure-voids
  rules: sheepshead
  contract: call-AH
  hands:
  - 7D 9D KC QH 9H JC
  - 9S 8D 10S JD KD JH
  - 7H QC QS 10C 8H QD
  - 9C JS AH 10H AC AS
  - 8C KH 10D 8S AD 7S
  blind: KS 7C
  declarer: 0
  bury: KC KS
  play: JC KD QD JS AD 7H AH KH 9H 8D 9S QS AS 7S 7C 8H 10H 8C 7D JD
  seat: 4
  suit: gras
  proof: {deals: 37800}
