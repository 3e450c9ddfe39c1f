version: 1
id: piv5mprk
game: sheepshead
kind: hidden
themes: [smearing]
difficulty: medium
rating: 1300
withdrawn: true
withdrawn_on: 2026-12-31
question:
  ask: hidden-card
  rules: sheepshead
  contract: call-AC
  hands:
  - 9H AD 7H AC 9D 8C
  - KD 10D JC AS AH 8H
  - 9S KC JD QC 10C 7D
  - 8D QH KH QD 9C 10H
  - JS JH KS 7C 10S 8S
  blind: QS 7S
  declarer: 3
  bury: 10H KH
  play: 9D 10D 7D QD JH QS JS AD KD QC KC 9C 7C AC JC AS 9S 7S
  proof:
    good: {10S: 74}
    poor: {8S: 11, KS: 10}
    lead: {rollouts: 63, solves: 65}
