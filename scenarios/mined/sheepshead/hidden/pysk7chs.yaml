version: 1
id: pysk7chs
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
  contract: call-AC
  hands:
  - 9D 10S QH AC KS JH
  - AH 7S KD QS 8C KH
  - 9C AD 8D 10D QD 8H
  - 9H 7D JS AS 8S 9S
  - QC 7H KC JD 7C JC
  blind: 10C 10H
  declarer: 2
  bury: 10C 10H
  play: QH KD 8D 7D JD JH QS 10D JS
  proof:
    good: {JC: 19}
    poor: {QC: 7}
    lead: {rollouts: 23, solves: 28}
