version: 1
id: p7jlmgfp
game: sheepshead
kind: hidden
themes: [ducking]
difficulty: medium
rating: 1320
withdrawn: true
withdrawn_on: 2026-12-31
question:
  ask: hidden-card
  rules: sheepshead
  contract: call-AH
  hands:
  - KC 8H 7C QS AH QD
  - 9C JD AC QH 8D 9H
  - 7D AS 10H JS 9D AD
  - KD KS 7S JC 7H 10S
  - 10D 8S 10C QC JH 8C
  blind: 9S KH
  declarer: 2
  bury: 9S 10H
  play: QS 8D 7D KD JH QD QH 9D JC
  proof:
    good: {10D: 17}
    poor: {QC: 11}
    lead: {rollouts: 23, solves: 26}
