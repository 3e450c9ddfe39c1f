version: 1
id: pvsjipbc
game: sheepshead
kind: hidden
themes: [smearing]
difficulty: medium
rating: 1390
question:
  ask: hidden-card
  rules: sheepshead
  contract: call-AC
  hands:
  - JC KH QH 10C AC 7H
  - 9S QD KD 8C 7D JD
  - 10D KC JS QS AH AD
  - AS JH 9D 7S 7C QC
  - 8S 9H 9C 8H KS 8D
  blind: 10S 10H
  declarer: 1
  bury: 10S 10H
  play: QH 7D AD QC 8D 7C 9C AC 8C KC JC KD QS 9D
  proof:
    good: {KS: 8}
    poor: {9H: 7, 8H: 7, 8S: 7}
    lead: {rollouts: 7, solves: 5}
