version: 1
id: psb35fdu
game: sheepshead
kind: hidden
themes: [smearing]
difficulty: hard
rating: 1530
question:
  ask: hidden-card
  rules: sheepshead
  contract: call-AC
  hands:
  - 7D QD AD 9D 8H QS
  - JC 7S 10S AS JH KH
  - 9H 9C 10C QH 7C 8S
  - 7H KD AC 10D JS 8D
  - AH KC 10H QC 9S KS
  blind: 8C JD
  declarer: 0
  bury: AD 8H
  play: JD JH QH 8D QC KC 8C JC 10C AC AS 8S 10D 9S 7D JS 10H 9D
  proof:
    good: {10S: 27}
    poor: {KH: 0, 7S: 0}
    lead: {rollouts: 26, solves: 25}
