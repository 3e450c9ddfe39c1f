version: 1
id: pzkcwfau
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
  - KS QS KH 7D AS QD
  - 10C KD 9H 8H JS KC
  - AD 8S JH 8D 10S 9S
  - 7S AC 7H 7C JD 10D
  - 10H 9D QH QC 8C AH
  blind: 9C JC
  declarer: 0
  bury: KS KH
  play: JC KD AD JD QH 8C 9C 10C 8D AC 8S 7S 9D AS KC AH 7D 8H JH 7H
  seat: 3
  suit: herz
  proof: {deals: 5832}
