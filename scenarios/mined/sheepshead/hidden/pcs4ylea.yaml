version: 1
id: pcs4ylea
game: sheepshead
kind: hidden
themes: [what-to-keep]
difficulty: medium
rating: 1320
question:
  ask: hidden-card
  rules: sheepshead
  contract: call-AH
  hands:
  - QC 8C AS AC 9D 8D
  - 8S 10H 7S QH 8H QS
  - QD 9H 7C 7D 10D 9S
  - KD JS KC 7H JD AH
  - KS AD 10S 10C JC 9C
  blind: KH JH
  declarer: 0
  bury: AC 8C
  play: QC QH 7D KD JC 8D QS
  proof:
    good: {10D: 11}
    poor: {QD: 3}
    lead: {rollouts: 16, solves: 17}
