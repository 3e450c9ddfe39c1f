version: 1
id: p66ifuul
game: sheepshead
kind: hidden
themes: [taking-the-trick]
difficulty: hard
rating: 1460
question:
  ask: hidden-card
  rules: sheepshead
  contract: call-AS
  hands:
  - QS AD 9D QD 10S KS
  - 8H AS JD KC 9S 8D
  - QC 10C 8C QH JC KD
  - 7C 7D JS KH AH JH
  - AC 7S 10D 9C 8S 9H
  blind: 10H 7H
  declarer: 0
  bury: 10S 10H
  play: QD 8D QH 7D 10D 8C 7C 9C AD KC 9D JD KD JH AC AH 9H 7H 8H
  proof:
    good: {JC: 100}
    poor: {10C: 36, QC: 35}
    lead: {rollouts: 14, solves: 9}
