version: 1
id: p4ieaegh
game: sheepshead
kind: rule
themes: [trump-order]
difficulty: easy
rating: 940
question:
  ask: who-takes-it
  rules: sheepshead
  contract: call-AH
  hands:
  - 8D 9C AC 8H QH QD
  - 8S 9H AD KD JS JC
  - 10D JD AS 10C 10S 7S
  - 8C 7D KS QS KH 9S
  - 10H QC 7H JH 7C AH
  blind: KC 9D
  declarer: 0
  bury: KC 9C
  play: QD AD 10D QS QC
  seat: 0
  traps: [trump-suit-goes-first]
