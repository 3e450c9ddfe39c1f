version: 1
id: pf3ph44z
game: sheepshead
kind: hidden
themes: [taking-the-trick]
difficulty: hard
rating: 1490
withdrawn: true
withdrawn_on: 2026-12-31
question:
  ask: hidden-card
  rules: sheepshead
  contract: call-AC
  hands:
  - 8C 8D KH 9D QH KD
  - 7H 9S JH 10C AS 9C
  - QD AC KC KS 9H JS
  - 7D 10H 10S JC AD 7C
  - QC JD 8S 10D 8H 7S
  blind: AH QS
  declarer: 0
  bury: AH KH
  play: QS JH JS 7D JD 8D 10C QD AD
  proof:
    good: {QC: 33}
    poor: {10D: 6}
    lead: {rollouts: 27, solves: 20}
