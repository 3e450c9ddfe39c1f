version: 1
id: pumdlpra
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
  - JC AC 8S 10D 8C JS
  - KC 10H 7D 8D AD QH
  - KH JD JH QD 10C 9D
  - 9H 7S KD 9S AH 7C
  - QC KS 10S 9C AS 7H
  blind: QS 8H
  declarer: 1
  bury: KC 10H
  play: AC
  traps: [no-hold-card]
