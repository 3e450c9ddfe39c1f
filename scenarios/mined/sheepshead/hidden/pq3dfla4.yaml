version: 1
id: pq3dfla4
game: sheepshead
kind: hidden
themes: [overtaking-a-friend]
difficulty: hard
rating: 1720
question:
  ask: hidden-card
  rules: sheepshead
  contract: call-AC
  hands:
  - JH 7H AD 10S JC QH
  - 8S AH KD KC QD 8C
  - 7S 10H KS AS 8D QS
  - 10D 9H AC 9D 10C QC
  - JS 9S KH 8H JD 9C
  blind: 7D 7C
  declarer: 0
  bury: 10S 7H
  play: JH KD 8D 9D JS 9C 7C 8C
  proof:
    good: {QS: 50}
    poor: {10H: 32, 7S: 31, KS: 30, AS: 23}
    lead: {rollouts: 15, solves: 28}
