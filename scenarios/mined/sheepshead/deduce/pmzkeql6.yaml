version: 1
id: pmzkeql6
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
  - 9S 10D QC 8S 10H 7S
  - 10S AD JD QD 8H QH
  - 8C KH KS JS 7C JC
  - QS JH AH AS 9D KD
  - 7H 9H 7D 8D 10C KC
  blind: AC 9C
  declarer: 1
  bury: 9C 10S
  play: 10H 8H KH AH 7H QS 7D QC JD JS 7S AD KS AS 9H QH JC KD 8D 10D
  seat: 1
  proof: {deals: 1350}
