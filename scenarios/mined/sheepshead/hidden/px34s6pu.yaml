version: 1
id: px34s6pu
game: sheepshead
kind: hidden
themes: [ducking]
difficulty: medium
rating: 1120
withdrawn: true
withdrawn_on: 2026-12-31
question:
  ask: hidden-card
  rules: sheepshead
  contract: call-AC
  hands:
  - KD 7D JC QD 7C 10H
  - JD 9S 8H QH AD QC
  - KH 8D KC AH 8S 9D
  - JS AS QS 7H AC JH
  - KS 10D 9C 7S 9H 10S
  blind: 10C 8C
  declarer: 0
  bury: 10C 10H
  play: JC AD 8D QS 10D JS 10S 7D QH 9D 9S 8S AS 7S 7C JH 9C
  proof:
    good: {KD: 100}
    poor: {QD: 62}
    lead: {rollouts: 37, solves: 38}
