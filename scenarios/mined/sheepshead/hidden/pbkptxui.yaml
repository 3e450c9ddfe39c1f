version: 1
id: pbkptxui
game: sheepshead
kind: hidden
themes: [overtaking-a-friend]
difficulty: medium
rating: 1350
question:
  ask: hidden-card
  rules: sheepshead
  contract: call-AS
  hands:
  - AH JD KH KD QS 7H
  - 10C 9H 8C 8D KC AD
  - JS 8H 10S 10H 7C QC
  - 8S 9D 7S QD 7D JH
  - 10D 9C AC QH AS 9S
  blind: KS JC
  declarer: 3
  bury: KS 8S
  play: AH 9H 8H 7D AC JH
  proof:
    good: {QH: 57}
    poor: {10D: 27}
    lead: {rollouts: 9, solves: 11}
