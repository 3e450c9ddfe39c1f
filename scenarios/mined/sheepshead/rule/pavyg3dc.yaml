version: 1
id: pavyg3dc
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
  - KD 7H KC QH 10C QS
  - JH QD 8H 9S 7S 9C
  - 10S 7C JC AC JS 8C
  - 8D 10H KH QC AS KS
  - 10D AD JD 7D 9H 8S
  blind: AH 9D
  declarer: 0
  bury: 10C 7H
  play: QS JH JS QC AD AS 8S
  traps: [no-hold-card]
