version: 1
id: p65dyj76
game: sheepshead
kind: hidden
themes: [ducking]
difficulty: hard
rating: 1460
question:
  ask: hidden-card
  rules: sheepshead
  contract: call-AH
  hands:
  - JH 10H 9H JS KS 10S
  - QH AS QS KD 10D 10C
  - 8S JD 9D 7D QD 7H
  - JC 8H QC AD 9C 8D
  - 9S 7S 8C AC AH 7C
  blind: KC KH
  declarer: 1
  bury: 10C KC
  play: 10H KH 7H 8H AH AC JH QH 8S 9C KD 7D 8D 7S JS 9H
  proof:
    good: {AS: 87}
    poor: {QS: 55, 10D: 31}
    lead: {rollouts: 12, solves: 28}
