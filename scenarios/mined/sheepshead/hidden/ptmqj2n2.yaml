version: 1
id: ptmqj2n2
game: sheepshead
kind: hidden
themes: [keeping-trumps]
difficulty: hard
rating: 1630
question:
  ask: hidden-card
  rules: sheepshead
  contract: call-AH
  hands:
  - 8H AS AC JH QD 9S
  - QC 10C KD 8S 7H JD
  - 7C 8D QH AH KS 10H
  - QS 9H KC JS JC 10D
  - 7S KH 8C 7D 9D AD
  blind: 9C 10S
  declarer: 3
  bury: KC 10S
  play: 8H 7H AH 9H KH QH 10D AD JH QC 8S KS JS 7S 9S
  proof:
    good: {9C: 85}
    poor: {QS: 55, JC: 58}
    lead: {rollouts: 17, solves: 24}
