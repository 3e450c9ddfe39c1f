version: 1
id: ph5fl3to
game: sheepshead
kind: hidden
themes: [ducking]
difficulty: hard
rating: 1500
question:
  ask: hidden-card
  rules: sheepshead
  contract: call-AH
  hands:
  - 9D QH 7H 9C QC JD
  - 10D JH 10C AS 8C 7C
  - AD 9H JC 9S 7S KH
  - KC 8H AH KS 7D 10S
  - 8S 8D QS KD QD JS
  blind: AC 10H
  declarer: 0
  bury: 9C 10H
  play: QC JH JC 7D 8D JD 10D AD 8H JS QS 9D 7C 7S KS 8S
  proof:
    good: {AC: 26}
    poor: {QH: 0}
    lead: {rollouts: 17, solves: 11}
