version: 1
id: p6oe3xen
game: sheepshead
kind: hidden
themes: [what-to-keep]
difficulty: medium
rating: 1330
question:
  ask: hidden-card
  rules: sheepshead
  contract: call-AS
  hands:
  - QD AC 8S 10D 9C QC
  - 7H 10S JC 9D 8H 9H
  - AS JH QS JS 7S 7D
  - 8D 9S QH 10H AD 7C
  - 8C KC KH JD AH KD
  blind: 10C KS
  declarer: 0
  bury: 10C KS
  play: QC 9D 7D 8D KD QD JC QS
  proof:
    good: {AD: 35}
    poor: {QH: 20}
    lead: {rollouts: 14, solves: 15}
