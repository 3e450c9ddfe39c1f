version: 1
id: ptglelbb
game: sheepshead
kind: rule
themes: [hold-card]
difficulty: medium
rating: 1210
question:
  ask: legal-cards
  rules: sheepshead
  contract: call-AC
  hands:
  - 8H KS AD 7D KH 7S
  - JS 8D 8C 10S QD 9D
  - 9H QH 7H JH JC 10H
  - 10C QS 8S AC 9C JD
  - 9S QC AH AS 7C 10D
  blind: KD KC
  declarer: 1
  bury: KC 10S
  play: 7S
  traps: [no-hold-card]
