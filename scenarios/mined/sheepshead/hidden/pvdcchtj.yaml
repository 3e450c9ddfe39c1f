version: 1
id: pvdcchtj
game: sheepshead
kind: hidden
themes: [ducking]
difficulty: medium
rating: 1160
question:
  ask: hidden-card
  rules: sheepshead
  contract: call-AS
  hands:
  - 8H 7C 7S 9C 10H 8S
  - 9D 10S 8D 7D AS KC
  - 7H 8C AD 9H QH QD
  - JS KD JD AH JH AC
  - QS 9S 10D 10C KH JC
  blind: QC KS
  declarer: 3
  bury: AC AH
  play: 7S AS AD KS 9S 7H KD KH 8H 10S QC JC 8S 7D QD JD
  proof:
    good: {10D: 44}
    poor: {QS: 2}
    lead: {rollouts: 17, solves: 11}
