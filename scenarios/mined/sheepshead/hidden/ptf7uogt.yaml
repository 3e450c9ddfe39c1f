version: 1
id: ptf7uogt
game: sheepshead
kind: hidden
themes: [winning-low]
difficulty: hard
rating: 1430
question:
  ask: hidden-card
  rules: sheepshead
  contract: call-AC
  hands:
  - KC AS 9S KH 7C 10S
  - JH QD AH 9C QS 8S
  - 7D 10H KS 10C JD KD
  - 7H QC 10D 8D AC 9D
  - AD 7S JS QH 8C JC
  blind: 9H 8H
  declarer: 1
  bury: 8S 9H
  play: 7C 9C 10C AC 8C QC JS 9S JH 7D 9D AD KC
  proof:
    good: {QD: 76}
    poor: {QS: 59}
    lead: {rollouts: 18, solves: 22}
