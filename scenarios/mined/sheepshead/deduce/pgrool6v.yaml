version: 1
id: pgrool6v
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
  - JC KD KC 8D AC QH
  - 7H QD 9C 10S 7D JS
  - 7S KS JH 8C QS QC
  - AD 10D JD 9H 7C 9S
  - 10C 9D AH AS KH 10H
  blind: 8H 8S
  declarer: 0
  bury: KC 8H
  play: JC 7D QS AD 9D 7S 9S AS 8S 10S AH QH 7H QC 9H 8C 7C 10C AC 9C
  seat: 4
  suit: herz
  proof: {deals: 68040}
