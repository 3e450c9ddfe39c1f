version: 1
id: pdj4hd3j
game: sheepshead
kind: hidden
themes: [burying]
difficulty: medium
rating: 1370
question:
  ask: hidden-bury
  blind: 10C 10H
  contract: call-AC
  rules: sheepshead
  hand: QH 8C 7H QS AD 10D
  seat: 4
  among: [bury 10H 7H, bury AD 10D, bury AD 8C]
  proof:
    good: {bury 10H 7H: 68}
    poor: {bury AD 10D: 46, bury AD 8C: 42}
    lead: {rollouts: 18, solves: 25}
origin:
  hands:
  - JS 9S 8S JH JD 7S
  - AS 8D AC 7C 9D 9C
  - 10S QC KC KH KD JC
  - 9H 7D AH 8H KS QD
  - QH 8C 7H QS AD 10D
  blind: 10C 10H
