version: 1
id: pih5k5tw
game: sheepshead
kind: deduce
themes: [placing-cards]
difficulty: medium
rating: 1280
question:
  ask: must-hold
  rules: sheepshead
  contract: call-AC
  hands:
  - QH 9D 7S 10D 8C AD
  - KC 7C 10C 10S 10H KD
  - 7D QD JC JH JD KH
  - KS 8D 8S 7H 9C QS
  - 9S 8H JS 9H QC AC
  blind: AS AH
  declarer: 0
  bury: AS 7S
  play: 9D KD JD 8D JS QC 10D 7C 7D QS 8H AH 10H KH 7H QH KC JH 9C 9H
  seat: 0
  who: 2
  proof: {deals: 90}
