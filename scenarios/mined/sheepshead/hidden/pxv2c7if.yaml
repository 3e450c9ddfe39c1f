version: 1
id: pxv2c7if
game: sheepshead
kind: hidden
themes: [burying]
difficulty: easy
rating: 990
question:
  ask: hidden-bury
  blind: KH 10S
  contract: call-AH
  rules: sheepshead
  hand: QH KD 10C JH 8D 10D
  seat: 0
  among: [bury 10C 10S, bury 10D 10C]
  proof:
    good: {bury 10C 10S: 70}
    poor: {bury 10D 10C: 53}
    lead: {rollouts: 20, solves: 25}
origin:
  hands:
  - QH KD 10C JH 8D 10D
  - KC AC QS 7C 7S 10H
  - 8H 9D 8C AS KS 9S
  - 7D AD 7H QC QD 9H
  - AH 8S JS JD JC 9C
  blind: KH 10S
