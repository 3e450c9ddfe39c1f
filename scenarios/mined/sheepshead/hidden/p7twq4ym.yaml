version: 1
id: p7twq4ym
game: sheepshead
kind: hidden
themes: [forcing]
difficulty: hard
rating: 1600
withdrawn: true
withdrawn_on: 2026-12-31
question:
  ask: hidden-card
  rules: sheepshead
  contract: call-AH
  hands:
  - 9H AS QH AD JC QS
  - AH 8C 9S 9C KH 10C
  - KD JD 9D 10D 8S 10S
  - JH 7H KC KS QC 8D
  - 7C 7D QD 7S 10H JS
  blind: AC 8H
  declarer: 0
  bury: AC AS
  play: QS 9S 9D QC 7D 7H 10H 8H AH 10D 8S KS 7S AD 10C
  proof:
    good: {9H: 83}
    poor: {JC: 56, QH: 13}
    lead: {rollouts: 27, solves: 27}
