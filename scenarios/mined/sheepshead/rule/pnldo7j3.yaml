version: 1
id: pnldo7j3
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
  - KH QC 8C KD QS AH
  - 9D JH 8D QH 8H 7C
  - 8S 9H 10C JS 10H AS
  - KS 9C 10S 7H JC KC
  - AC 7S 7D AD QD 9S
  blind: JD 10D
  declarer: 0
  bury: AH KH
  play: QC 8D JS JC AD QS 9D 8S 7H 7D KD JH 10C 10S QD 7S
  traps: [no-hold-card]
