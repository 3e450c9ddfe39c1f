version: 1
id: p2wnuquc
game: sheepshead
kind: hidden
themes: [what-to-keep]
difficulty: medium
rating: 1250
withdrawn: true
withdrawn_on: 2026-12-31
question:
  ask: hidden-card
  rules: sheepshead
  contract: call-AS
  hands:
  - 9D AS QS 7D 9S 9H
  - 8C JD 10H KH 7S KS
  - 7H JS QH 10S 8H AC
  - 7C 10D 9C 8D KD JC
  - 8S AH QD QC JH AD
  blind: KC 10C
  declarer: 4
  bury: 10C KC
  play: QS JD JS 8D AD 9D 10H QH KD QC QD 7D 8C 7H
  proof:
    good: {10D: 0}
    poor: {JC: 0}
    lead: {rollouts: 21, solves: 21}
