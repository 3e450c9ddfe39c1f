version: 1
id: prvrxeop
game: sheepshead
kind: hidden
themes: [ducking]
difficulty: hard
rating: 1780
withdrawn: true
withdrawn_on: 2026-12-31
question:
  ask: hidden-card
  rules: sheepshead
  contract: call-AH
  hands:
  - 8C KS AS 7C 9S 7D
  - 8S 8D 10S AD QD 7S
  - 10D JS AH KH 9D 10H
  - 9H QC 9C JC 7H KC
  - QS 10C AC JD 8H KD
  blind: JH QH
  declarer: 4
  bury: AC 10C
  play: AS 7S 10D QC KD 7H 8H 7D
  proof:
    good: {10S: 89}
    poor: {AD: 57, 8S: 53, 8D: 34, QD: 30}
    lead: {rollouts: 31, solves: 44}
