version: 1
id: pxe4gkkc
game: sheepshead
kind: hidden
themes: [ducking]
difficulty: medium
rating: 1240
question:
  ask: hidden-card
  rules: sheepshead
  contract: call-AS
  hands:
  - JS 9D 10C QH AC QD
  - QS QC 10D 8C JD 7S
  - JC 8S AS AD 10S 9H
  - 9S 8H 8D 9C 7H 7D
  - KD JH AH 7C KH 10H
  blind: KC KS
  declarer: 0
  bury: 10C KC
  play: JS 10D JC 7D KD AD 8D JH QD QS 7S AS 9S 7C KS 8S 9C KH 9D
  proof:
    good: {8C: 100}
    poor: {JD: 46, QC: 7}
    lead: {rollouts: 43, solves: 11}
