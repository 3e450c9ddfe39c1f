version: 1
id: pucikloj
game: sheepshead
kind: rule
themes: [hold-card]
difficulty: medium
rating: 1100
question:
  ask: legal-cards
  rules: sheepshead
  contract: call-AH
  hands:
  - AH 10H AS 8D 8C QC
  - JH KH QD JC QH AD
  - AC 7S 7D 9C QS JD
  - 9D 10C 10D 8H KS 7C
  - KC 9S JS 8S 7H 9H
  blind: 10S KD
  declarer: 1
  bury: AD 10S
  play: QC KD 7D 9D JS 8D JH JD 10D 7H QH QS 10C KC 8C 7S KS 8S AS
  traps: [no-hold-card]
