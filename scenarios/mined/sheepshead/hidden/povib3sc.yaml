version: 1
id: povib3sc
game: sheepshead
kind: hidden
themes: [ducking]
difficulty: medium
rating: 1250
withdrawn: true
withdrawn_on: 2026-12-31
question:
  ask: hidden-card
  rules: sheepshead
  contract: call-AC
  hands:
  - QD 8H KH AS 10S JH
  - 10H KS JS AD 10C 7S
  - 9S 7H AH 9C QH AC
  - 9H QS JD KC 10D 8C
  - 9D 8S 8D KD QC 7C
  blind: 7D JC
  declarer: 4
  bury: KD 8S
  play: AS 7S 9S 9H 7D QC JH JS QH JD 8D QD AD 7H
  proof:
    good: {10D: 42}
    poor: {QS: 13}
    lead: {rollouts: 35, solves: 42}
