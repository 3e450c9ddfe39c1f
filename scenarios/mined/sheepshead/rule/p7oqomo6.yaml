version: 1
id: p7oqomo6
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
  - 9H QC JC KH 8D 9C
  - 10C 8H QH 10H 8C JH
  - 10S 9S AS QS KS JS
  - 8S QD 7C AC 10D 7H
  - AD JD 7S AH 9D 7D
  blind: KC KD
  declarer: 4
  bury: KC AH
  play: 9C 8C 10S 7C AD 7D 8D JH JS 10D QS QD 9D QC QH 9H 8H KS 7H
  traps: [no-hold-card]
