version: 1
id: po4azjbk
game: sheepshead
kind: hidden
themes: [what-to-keep]
difficulty: medium
rating: 1240
withdrawn: true
withdrawn_on: 2026-12-31
question:
  ask: hidden-card
  rules: sheepshead
  contract: alone
  hands:
  - 9H 8S 8H 9C 7C JD
  - 9S QH 10D AC 7S JH
  - KC KD KS AS 10H KH
  - 7D JC 10C AH QD 8C
  - QC 9D 10S JS 8D 7H
  blind: AD QS
  declarer: 4
  bury: 10S 7H
  play: 8S 7S KS 7D AD QC JD JH KD JC QS 7C
  proof:
    good: {10D: 2}
    poor: {QH: 3}
    lead: {rollouts: 22, solves: 23}
