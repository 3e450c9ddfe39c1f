version: 1
id: pnfwxor3
game: sheepshead
kind: hidden
themes: [what-to-keep]
difficulty: hard
rating: 1540
withdrawn: true
withdrawn_on: 2026-12-31
question:
  ask: hidden-card
  rules: sheepshead
  contract: call-AS
  hands:
  - KS AS 8H QD 9S AC
  - JS 10C 7H 7C JD QS
  - KC JC QC 9C QH 10D
  - 8S 9H 8D 10H AD 8C
  - KH KD AH 9D JH 10S
  blind: 7D 7S
  declarer: 2
  bury: KC 9C
  play: QD JD 7D AD 9D AC 7C 10D 8C JH 10S AS JS 7S 8S 10C QC
  proof:
    good: {8D: 78}
    poor: {9H: 54, 10H: 49}
    lead: {rollouts: 23, solves: 21}
