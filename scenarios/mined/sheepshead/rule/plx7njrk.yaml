version: 1
id: plx7njrk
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
  - 9D 10H 9H 7H QS 10C
  - QD 8D AH 7C 9C JH
  - KC QH 7S 8S AD AS
  - KD KH JD 7D JC AC
  - 8C QC KS 10D 10S 8H
  blind: JS 9S
  declarer: 3
  bury: AC KH
  play: 7H AH AD
  traps: [no-hold-card]
