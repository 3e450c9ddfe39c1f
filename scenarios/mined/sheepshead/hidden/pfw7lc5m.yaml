version: 1
id: pfw7lc5m
game: sheepshead
kind: hidden
themes: [ducking]
difficulty: hard
rating: 1450
withdrawn: true
withdrawn_on: 2026-12-31
question:
  ask: hidden-card
  rules: sheepshead
  contract: call-AC
  hands:
  - 8C 9S AS 9C AD 10S
  - QD 7C 7H AH QC QH
  - 9D AC JH KC JD 10C
  - 8D KH 8S 8H JC 10D
  - 7S 9H KD 7D JS QS
  blind: 10H KS
  declarer: 1
  bury: KS 10H
  play: 8C 7C AC 10D 7S 8H 9H 9C AH 10C QC JD 8D 7D AD QH 9D JC
  proof:
    good: {KD: 80}
    poor: {JS: 15, QS: 15}
    lead: {rollouts: 65, solves: 52}
