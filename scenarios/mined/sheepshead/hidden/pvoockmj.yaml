version: 1
id: pvoockmj
game: sheepshead
kind: hidden
themes: [overtaking-a-friend]
difficulty: medium
rating: 1380
question:
  ask: hidden-card
  rules: sheepshead
  contract: call-AH
  hands:
  - KH AS 7D KC 10S 7C
  - 9H QC JC AC QD KS
  - QS JH JD 7H 9C 8H
  - 9D KD QH 10C 8S 10D
  - 8D AD JS 8C AH 7S
  blind: 10H 9S
  declarer: 1
  bury: AC 10H
  play: KH 9H 7H 10D AH 8S 7S 10S 9S 8H AS KS 9C
  proof:
    good: {QH: 57}
    poor: {9D: 29, KD: 27, 10C: 24}
    lead: {rollouts: 9, solves: 12}
