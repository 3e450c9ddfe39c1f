version: 1
id: po3yedno
game: sheepshead
kind: deduce
themes: [counting-trumps]
difficulty: easy
rating: 920
question:
  ask: trumps-left
  rules: sheepshead
  contract: call-AH
  hands:
  - 9C 9D QS 7D AC 10D
  - 10C QD KC KD AH JC
  - 7C JS 10S 8D AS 8S
  - 9S 9H 8H QC 8C KH
  - 7S QH KS 10H AD JD
  blind: 7H JH
  declarer: 0
  bury: AC 9C
  play: JH KD 8D QC AD 8H 10H 7H AH JS AS 9S 7S 10D 10C
  seat: 0
  proof: {deals: 83300}
