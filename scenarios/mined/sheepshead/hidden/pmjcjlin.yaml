version: 1
id: pmjcjlin
game: sheepshead
kind: hidden
themes: [keeping-trumps]
difficulty: hard
rating: 1650
question:
  ask: hidden-card
  rules: sheepshead
  contract: call-AC
  hands:
  - 7C QH 8H QS QD 10D
  - AD 9D JS QC 7D 10S
  - 8C JC 10H JD 9H AS
  - 9C KC 7S 7H JH AH
  - 8S 10C KS 8D KH AC
  blind: KD 9S
  declarer: 0
  bury: 9S 8H
  play: QS QC JD JH 8D 7D JC 7S 10C QD QH 9D 8C 7H KH
  proof:
    good: {7C: 5}
    poor: {10D: 3, KD: 3}
    lead: {rollouts: 12, solves: 18}
