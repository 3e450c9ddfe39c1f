version: 1
id: pxzsvkbv
game: sheepshead
kind: deduce
themes: [reading-voids]
difficulty: medium
rating: 1000
question:
  ask: sure-voids
  rules: sheepshead
  contract: call-AC
  hands:
  - AH 7S 9S JS 10D QH
  - AS KS JH JC AC KC
  - JD 7H 8C 9H 7C 8S
  - 9D QC QD 10H 9C 7D
  - 8H KD 8D KH 10C QS
  blind: AD 10S
  declarer: 3
  bury: 10S 10H
  play: AH JH 7H QD 8H QC 8D JS JC JD 7D KD 10D KC 8S 7S AS 9H AD QS
  seat: 3
  suit: gras
  proof: {deals: 222}
