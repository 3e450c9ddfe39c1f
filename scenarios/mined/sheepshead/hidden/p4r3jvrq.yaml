version: 1
id: p4r3jvrq
game: sheepshead
kind: hidden
themes: [overtaking-a-friend]
difficulty: medium
rating: 1200
question:
  ask: hidden-card
  rules: sheepshead
  contract: call-AC
  hands:
  - KS 8H JH AH 10C AD
  - AC KH 10D 9H QS 10S
  - AS 8D 8S KD JC 9S
  - QH 7C JD 7H 9C QD
  - 9D 8C 10H QC 7S JS
  blind: KC 7D
  declarer: 3
  bury: KC 7H
  play: 10C AC KD 7C 8C AS 7D 7S KS 10S JD 9D AD
  proof:
    good: {QS: 53}
    poor: {10D: 17}
    lead: {rollouts: 19, solves: 27}
