version: 1
id: piyqocew
game: sheepshead
kind: deduce
themes: [counting-trumps]
difficulty: easy
rating: 920
question:
  ask: trumps-left
  rules: sheepshead
  contract: call-AC
  hands:
  - JH QC 10H 10D 10C 9H
  - AC JS 7C 7D 8D 9D
  - 7H QH 10S AD 9C 8S
  - JD 8C KS 8H JC KH
  - AH KD 9S QD AS QS
  blind: KC 7S
  declarer: 4
  bury: 9S AH
  play: 10C AC 9C 8C KC JS AD JD QS QC 9H 7D 7H 8H AS 9D QH JC KD 10D
  seat: 4
  proof: {deals: 1350}
