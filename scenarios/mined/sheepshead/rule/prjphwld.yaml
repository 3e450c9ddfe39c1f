version: 1
id: prjphwld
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
  - QD QC AC 7C 10H 10D
  - JH 8C KS KH KD 8D
  - 7D 9D JC KC JS 10C
  - QH 7H 9H AH 8H 8S
  - 10S JD 7S AD QS 9S
  blind: 9C AS
  declarer: 0
  bury: 9C AS
  play: QC 8D 7D QH JD QD KD 9D 8S QS 7S
  traps: [no-hold-card]
