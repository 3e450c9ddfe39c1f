version: 1
id: pvgkkfmx
game: sheepshead
kind: hidden
themes: [which-lead]
difficulty: medium
rating: 1320
withdrawn: true
withdrawn_on: 2026-12-31
question:
  ask: hidden-card
  rules: sheepshead
  contract: call-AH
  hands:
  - 7H 8S QH QS 8D KS
  - JS 10C AC 9H AD QD
  - KH KC AH 8H JC JD
  - 7S 7C 10H KD AS 9D
  - 10D 10S JH QC 7D 9S
  blind: 9C 8C
  declarer: 0
  bury: KS 8S
  play: QS AD JD 9D QC 9S 8D JS JC AS
  proof:
    good: {KC: 76}
    poor: {AH: 65}
    lead: {rollouts: 24, solves: 30}
