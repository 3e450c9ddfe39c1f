version: 1
id: puvtqvhi
game: sheepshead
kind: hidden
themes: [overtaking-a-friend]
difficulty: medium
rating: 1200
question:
  ask: hidden-card
  rules: sheepshead
  contract: call-AH
  hands:
  - QH 8S 8D 7H 9S 7S
  - 9C KS QS KC KD 10S
  - JC 9H 10C 9D JD KH
  - JH 8C JS AD 7C QD
  - 7D 8H 10D AS AH QC
  blind: AC 10H
  declarer: 3
  bury: 8C 7C
  play: 7H KD KH 10H AH 9C 10C AC 8H 8D 7S 10S 9D AD AS JH
  proof:
    good: {QC: 73}
    poor: {7D: 41, 10D: 0}
    lead: {rollouts: 36, solves: 38}
