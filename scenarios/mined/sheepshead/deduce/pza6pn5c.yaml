version: 1
id: pza6pn5c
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
  - QS AH 10C 7S QC KC
  - 7H JC 7C 9C 8C 9H
  - JS QD AS QH AD 9D
  - 9S 10S 10D 8D 7D AC
  - JH KH 8H 8S JD KD
  blind: 10H KS
  declarer: 2
  bury: AS KS
  play: QC JC AD 7D KD QS 7H 9D 8D JD 7S 9H JS 9S 8S QH 10D JH 10C 7C
  seat: 4
  suit: gras
  proof: {deals: 1944}
