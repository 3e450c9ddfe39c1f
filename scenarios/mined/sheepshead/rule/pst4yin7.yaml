version: 1
id: pst4yin7
game: sheepshead
kind: rule
themes: [hold-card]
difficulty: medium
rating: 1100
question:
  ask: legal-cards
  rules: sheepshead
  contract: call-AC
  hands:
  - KH AS JC QC 8S 8H
  - KS 8D 7C 9S 10H 7H
  - JS QS 9H JD AC 7S
  - 7D KD 10S 9C QH KC
  - JH 9D AD 8C QD 10D
  blind: 10C AH
  declarer: 4
  bury: 10C AH
  play: AS 9S 7S 10S
  traps: [no-hold-card]
