version: 1
id: p7ozrlqe
game: sheepshead
kind: deduce
themes: [finding-the-partner]
difficulty: easy
rating: 920
question:
  ask: who-holds
  rules: sheepshead
  contract: call-AH
  hands:
  - 9H 10H 10C AH 8S KH
  - QS KS KD 7D QD 8D
  - 8H QC 7C KC 9D 9S
  - QH JS JH 9C 10D AS
  - 7S 8C 10S AC JC AD
  blind: JD 7H
  declarer: 1
  bury: KD KS
  play: 8S 7D 9S AS 7S JD 9D 10D JC 9H AC 10C 8D 7C 9C QD QC JH AD KH 8H JS 8C
  seat: 2
  card: AH
  proof: {deals: 168}
