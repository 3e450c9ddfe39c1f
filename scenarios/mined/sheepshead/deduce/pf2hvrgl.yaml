version: 1
id: pf2hvrgl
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
  - KC 8C 7D 10H 7C 10D
  - 10S AC 7S 8S KS AD
  - JS 9D JC 8D 10C JD
  - 9S 8H QD QH 9C KD
  - JH 7H QS 9H AH KH
  blind: AS QC
  declarer: 2
  bury: 8D AS
  play: 7C AC 10C 9C JH AH 10H AD 9D 8H 7S JD 9S QS 10D 7H 8C 10S JS QD
  seat: 2
  who: 4
  proof: {deals: 36}
