version: 1
id: pbyyy74j
game: sheepshead
kind: hidden
themes: [going-high]
difficulty: medium
rating: 1230
question:
  ask: hidden-card
  rules: sheepshead
  contract: call-AS
  hands:
  - KH 10D QH JC 7H AS
  - QS KD AC JD KS AH
  - 10C 8S 10H 7C 9C JH
  - AD QC 8C 10S 9H 8H
  - 9S QD 7S KC JS 9D
  blind: 7D 8D
  declarer: 1
  bury: AC AH
  play: QH 7D JH AD 9D JC 8D 10H QC JS 10S 7S AS KS 8S 10D
  proof:
    good: {QS: 100}
    poor: {JD: 100, KD: 100}
    lead: {rollouts: 18, solves: 19}
