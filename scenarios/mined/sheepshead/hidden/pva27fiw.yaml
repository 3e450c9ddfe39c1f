version: 1
id: pva27fiw
game: sheepshead
kind: hidden
themes: [ducking]
difficulty: hard
rating: 1490
withdrawn: true
withdrawn_on: 2026-12-31
question:
  ask: hidden-card
  rules: sheepshead
  contract: alone
  hands:
  - AD QC JC QS 8C JH
  - 9H QH 8H 10H 10S 7C
  - 10D KD 7H QD JD KH
  - 7D AH KS 9D 7S JS
  - AC 9S 8S AS 10C 9C
  blind: 8D KC
  declarer: 0
  bury: KC 8C
  play: QC QH JD 7D 8S QS 7C KD 9D 9S JH 10S
  proof:
    good: {10D: 67}
    poor: {QD: 30}
    lead: {rollouts: 41, solves: 52}
