version: 1
id: pv7t4ggd
game: sheepshead
kind: hidden
themes: [overtaking-a-friend]
difficulty: hard
rating: 1540
question:
  ask: hidden-card
  rules: sheepshead
  contract: call-AS
  hands:
  - 8S AC 8D QD KD AD
  - 7D JH 10S KH JC KS
  - 9H QS 9D 10H QH 8C
  - 7H JS 9S 7S KC JD
  - 7C AH 10D 9C QC AS
  blind: 8H 10C
  declarer: 0
  bury: 10C 8H
  play: 8D 7D 9D JD 10D 7S AS 8S 10S QH 8C KC 7C AC JH KS
  proof:
    good: {QS: 85}
    poor: {9H: 67, 10H: 67}
    lead: {rollouts: 8, solves: 9}
