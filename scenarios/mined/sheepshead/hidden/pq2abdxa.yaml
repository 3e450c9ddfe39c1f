version: 1
id: pq2abdxa
game: sheepshead
kind: hidden
themes: [overtaking-a-friend]
difficulty: medium
rating: 1220
question:
  ask: hidden-card
  rules: sheepshead
  contract: call-AS
  hands:
  - QS 7D KH 7C 9C 10D
  - QD AH 7H KS KC 8H
  - 10H JH 8C 8S QC 10S
  - 8D AD 7S AC 9D QH
  - JC JS 9H AS 10C KD
  blind: JD 9S
  declarer: 3
  bury: AC 9S
  play: 7C KC 8C AD 10C JD KD 10D QD JH KS 8S 7S AS 7D 9C 7H
  proof:
    good: {QC: 52}
    poor: {10H: 27, 10S: 26}
    lead: {rollouts: 17, solves: 34}
