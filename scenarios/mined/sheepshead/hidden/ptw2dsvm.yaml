version: 1
id: ptw2dsvm
game: sheepshead
kind: hidden
themes: [burying]
difficulty: medium
rating: 1280
question:
  ask: hidden-bury
  blind: AD 8H
  contract: call-AS
  rules: sheepshead
  hand: QS 10C 8S JC 7C QC
  seat: 2
  among: [bury 10C 8H, bury AD 7C]
  proof:
    good: {bury 10C 8H: 76}
    poor: {bury AD 7C: 64}
    lead: {rollouts: 25, solves: 30}
origin:
  hands:
  - QH KH JH JS 8C 7S
  - 9D 9H AH JD AC AS
  - QS 10C 8S JC 7C QC
  - KC 10S 7H KS 9S 7D
  - 10H QD 9C 8D KD 10D
  blind: AD 8H
