version: 1
id: puufjryy
game: sheepshead
kind: deduce
themes: [reading-voids]
difficulty: easy
rating: 910
question:
  ask: sure-voids
  rules: sheepshead
  contract: call-AH
  hands:
  - 9C QS 9D KH AS 10C
  - KC QD QH 8H JC 8D
  - AH QC AC 7C 7S 9H
  - KD KS JH 8C 7H 9S
  - AD 10H JS 10D 8S JD
  blind: 7D 10S
  declarer: 1
  bury: KC 10S
  play: KH 8H AH 7H 10H QC JH JD 9D 7D AC 8C AD 9C JC QH 7S KD JS QS
  seat: 4
  suit: eichel
  proof: {deals: 34920}
