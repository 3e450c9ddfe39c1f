version: 1
id: p2cm37lz
game: sheepshead
kind: hidden
themes: [winning-low]
difficulty: hard
rating: 1490
withdrawn: true
withdrawn_on: 2026-12-31
question:
  ask: hidden-card
  rules: sheepshead
  contract: call-AC
  hands:
  - AC JC 8H 10C KC KS
  - 8D 9H QC JD 9C JS
  - AS JH 7S 8S AD 7C
  - 7H 7D KH 9S 10D 9D
  - QS AH 8C 10S KD QD
  blind: 10H QH
  declarer: 1
  bury: 10H 9H
  play: JC QC JH 7D KD JD AD 10D
  proof:
    good: {QD: 47}
    poor: {QS: 29}
    lead: {rollouts: 23, solves: 28}
