version: 1
id: pijmhqlk
game: sheepshead
kind: hidden
themes: [burying]
difficulty: medium
rating: 1010
question:
  ask: hidden-bury
  blind: JD 10D
  contract: call-AS
  rules: sheepshead
  hand: AD AC KC QC 8S QH
  seat: 3
  among: [bury AC KC, bury AD 10D]
  proof:
    good: {bury AC KC: 86}
    poor: {bury AD 10D: 74}
    lead: {rollouts: 12, solves: 13}
origin:
  hands:
  - 10S 9H 7S 8C 10H JH
  - 9S 8H JS 9C 7H KD
  - 7D JC KS AS AH 9D
  - AD AC KC QC 8S QH
  - QD KH 8D 7C 10C QS
  blind: JD 10D
