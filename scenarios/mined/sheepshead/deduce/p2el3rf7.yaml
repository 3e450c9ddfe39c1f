version: 1
id: p2el3rf7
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
  - 8S JD 10S 10D 8D KD
  - 10H AS 9C JS 7S 7D
  - AH AC QC 7H 9H KC
  - 10C 8C AD JC QD QS
  - QH 9S 7C 9D KH KS
  blind: 8H JH
  declarer: 3
  bury: 10C 8C
  play: 8S 7S AC AD 9S JH 9D 10D JS QC KC JC 7C 10S 9C QS QH 8D 7D 7H
  seat: 2
  suit: eichel
  proof: {deals: 16200}
