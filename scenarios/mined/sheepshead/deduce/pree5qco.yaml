version: 1
id: pree5qco
game: sheepshead
kind: deduce
themes: [reading-voids]
difficulty: easy
rating: 910
question:
  ask: sure-voids
  rules: sheepshead
  contract: call-AS
  hands:
  - 7H QH QD KS KH JH
  - KC 9C AD 8S AS 9H
  - 10D 9D 10C QC JD 9S
  - JC 8C AH AC QS JS
  - 10H 8H 7C 7D KD 10S
  blind: 7S 8D
  declarer: 2
  bury: 10C 9S
  play: KS AS 7S JS 10S AH 8H 7H 9H 10D QC JC 7D JH AD
  seat: 2
  suit: gras
  proof: {deals: 277200}
