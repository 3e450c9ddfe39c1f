version: 1
id: pmnltxgm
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
  - KD KC QH 10D 8H 8S
  - JS 7S AS 9D KS 10S
  - 10C AH AD 8D QC 8C
  - 7C AC 9S QS KH 7D
  - 9C 10H JC JD JH 7H
  blind: 9H QD
  declarer: 2
  bury: 10C 9H
  play: KC 9D 8C AC 9C AS AD 9S JD 8S 7H 8H JS AH KH 7S 8D 7C JH 10D
  seat: 2
  who: 1
  proof: {deals: 90}
