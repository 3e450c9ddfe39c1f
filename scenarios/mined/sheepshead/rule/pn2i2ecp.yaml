version: 1
id: pn2i2ecp
game: sheepshead
kind: rule
themes: [hold-card]
difficulty: medium
rating: 1100
question:
  ask: legal-cards
  rules: sheepshead
  contract: call-AS
  hands:
  - 9C 8H QC AS AC 7S
  - 8C KS JH 10C KD 9H
  - JC KC 10S 7C QH 7H
  - QS 8D QD 10D 7D 9S
  - JS 8S JD AD 10H AH
  blind: KH 9D
  declarer: 3
  bury: 10D KH
  play: QC KD JC 7D JD AC 8C 7C
  traps: [no-hold-card]
