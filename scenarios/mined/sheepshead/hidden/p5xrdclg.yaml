version: 1
id: p5xrdclg
game: sheepshead
kind: hidden
themes: [winning-low]
difficulty: hard
rating: 1400
question:
  ask: hidden-card
  rules: sheepshead
  contract: call-AC
  hands:
  - KH KS 7H 7D QS AD
  - QH 8C 8D QC 10D AH
  - 7C 9C 10H 7S JS JC
  - JD 9D 8H AC 8S 9S
  - AS JH KD KC 10C 9H
  blind: QD 10S
  declarer: 1
  bury: 10S AH
  play: 7H 10D 10H 8H 9H QC JS JD JH 7D QH JC 9D KD QS KH
  proof:
    good: {8D: 100}
    poor: {QD: 100}
    lead: {rollouts: 10, solves: 6}
