version: 1
id: puaqd2id
game: sheepshead
kind: hidden
themes: [overtaking-a-friend]
difficulty: hard
rating: 1550
question:
  ask: hidden-card
  rules: sheepshead
  contract: call-AS
  hands:
  - 7D AS AD 8C 7H JS
  - 9H KD AH 9C 8D JH
  - 7C 8H KH AC 10H QH
  - QS KC QD 9D JC 8S
  - 10S 9S 7S QC 10D JD
  blind: 10C KS
  declarer: 3
  bury: 10C KC
  play: JS 8D QH QS QC 10S AS KD 7C 8S AH 8H 9D 10D 7H 7S 8C
  proof:
    good: {JH: 64}
    poor: {9C: 41, 9H: 41}
    lead: {rollouts: 10, solves: 10}
