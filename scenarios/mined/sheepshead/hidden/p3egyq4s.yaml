version: 1
id: p3egyq4s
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
  contract: call-AC
  hands:
  - JD AS JC JH KH 8D
  - QD 10S 10H KD 7S 8H
  - 9C QH 7C 9D QS KC
  - 9S 10D KS 9H QC 7D
  - 10C JS 7H AC AH 8C
  blind: AD 8S
  declarer: 2
  bury: KC 8S
  play: AS 7S AD 9S AH QS QC JS 8D KD 9H 7H KH 8H
  proof:
    good: {7C: 82, 9C: 82}
    poor: {9D: 17, QH: 13}
    lead: {rollouts: 65, solves: 53}
