version: 1
id: prr363k4
game: sheepshead
kind: hidden
themes: [going-high]
difficulty: hard
rating: 1550
question:
  ask: hidden-card
  rules: sheepshead
  contract: alone
  hands:
  - AS QD JD QH 10D QC
  - 10H QS 8S 9S KS KD
  - JC AC 7D AD JH KH
  - JS AH 9D 9C 8D 7H
  - KC 8H 7C 10S 9H 10C
  blind: 7S 8C
  declarer: 0
  bury: 8C 7S
  play: QC KD 7D 8D 8H QH QS AD 9D 10S 8S JH 9C 9H AS AC 7H 7C
  proof:
    good: {JD: 75}
    poor: {10D: 29, QD: 1}
    lead: {rollouts: 19, solves: 32}
