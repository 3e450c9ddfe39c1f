version: 1
id: p3skshz3
game: sheepshead
kind: hidden
themes: [ducking]
difficulty: medium
rating: 1240
withdrawn: true
withdrawn_on: 2026-12-31
question:
  ask: hidden-card
  rules: sheepshead
  contract: call-AC
  hands:
  - 7D AS JD 9S 7C AD
  - QD 8D KD 9C QS KS
  - 8S 10S AH 9H 10D 10C
  - KH AC QC 8C KC 7H
  - JC QH 10H JH JS 8H
  blind: 9D 7S
  declarer: 1
  bury: KS 7S
  play: 7C 9C 10C AC JH 8H 7D KD 9H KH QD 10D QC JS JD 8C
  proof:
    good: {10H: 48}
    poor: {QH: 26, JC: 23}
    lead: {rollouts: 22, solves: 24}
