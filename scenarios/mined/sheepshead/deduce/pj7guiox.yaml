version: 1
id: pj7guiox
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
  - 7S 10S JH 10H JS KS
  - KC KH 8H 7D 9C 8D
  - QD AH 8S 7H QC JC
  - JD QS 10C 10D 9H 9S
  - 9D AS AD 7C KD 8C
  blind: AC QH
  declarer: 2
  bury: AC 7H
  play: 10S 7D 8S 9S AS 9C JC 10C 7C 7S QC JD AD JH 8D QH QS 9D JS KC
  seat: 1
  suit: eichel
  proof: {deals: 37800}
