version: 1
id: poah5ut4
game: sheepshead
kind: hidden
themes: [taking-the-trick]
difficulty: medium
rating: 1290
withdrawn: true
withdrawn_on: 2026-12-31
question:
  ask: hidden-card
  rules: sheepshead
  contract: call-AH
  hands:
  - KC 7H 7S AH JH 10H
  - 8H KD 9H 10D 9S JD
  - AC QS JS KH QD 10S
  - QH 7D 7C AS 8C AD
  - 9D QC 8D 9C 8S 10C
  blind: JC KS
  declarer: 2
  bury: 10S KS
  play: JH 10D QS 7D QC 8S 7S 9S JS AS QD QH 8D 7H KD 7C 9C KC
  proof:
    good: {JD: 93}
    poor: {9H: 28, 8H: 28}
    lead: {rollouts: 64, solves: 64}
