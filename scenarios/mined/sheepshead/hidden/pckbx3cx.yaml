version: 1
id: pckbx3cx
game: sheepshead
kind: hidden
themes: [going-high]
difficulty: hard
rating: 1720
question:
  ask: hidden-card
  rules: sheepshead
  contract: call-AH
  hands:
  - 8C KS 8D 10C KH JC
  - JS 8S QS 8H QH 7S
  - 10S JD AS 9D 7D 9S
  - AC AH QD KC JH AD
  - 10H KD 10D QC 9C 7C
  blind: 9H 7H
  declarer: 1
  bury: 8S 7S
  play: KH 7H 7D AH 10H AS AD QC KS 8H 7C 8C 9H
  proof:
    good: {JD: 68}
    poor: {9D: 47, 9S: 17, 10S: 17}
    lead: {rollouts: 9, solves: 7}
