version: 1
id: pxgncwar
game: sheepshead
kind: hidden
themes: [forcing]
difficulty: hard
rating: 1510
withdrawn: true
withdrawn_on: 2026-12-31
question:
  ask: hidden-card
  rules: sheepshead
  contract: call-AC
  hands:
  - AD QH 7D 8S AH KH
  - 7H JC 7C 8D QS KC
  - 10C QD 8H KD KS 9H
  - 8C QC 9S 9D JD AS
  - AC 9C 10H JH 7S 10S
  blind: 10D JS
  declarer: 3
  bury: AS 9S
  play: AH 7H 8H 10D 10H QC JH 7D 8D KD JD 7S AD JC QD
  proof:
    good: {9H: 62}
    poor: {KS: 38, 10C: 34}
    lead: {rollouts: 23, solves: 21}
