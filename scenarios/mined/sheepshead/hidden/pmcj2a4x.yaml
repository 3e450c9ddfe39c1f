version: 1
id: pmcj2a4x
game: sheepshead
kind: hidden
themes: [overtaking-a-friend]
difficulty: hard
rating: 1570
question:
  ask: hidden-card
  rules: sheepshead
  contract: call-AH
  hands:
  - JH AH 9C 10S KD JD
  - 9D JS 7D QD 10C KS
  - AC 8H QS KC 8S 7C
  - KH 8C QC 9S QH AD
  - 7S AS 10H 10D JC 8D
  blind: 9H 7H
  declarer: 1
  bury: 10C KS
  play: JH 7D QS AD 10D 8H KH 10H AH 7H JD 9D AC QH 8D 8C
  proof:
    good: {JC: 71}
    poor: {7S: 13, AS: 8}
    lead: {rollouts: 11, solves: 13}
