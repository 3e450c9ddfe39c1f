version: 1
id: p6qtkh2l
game: sheepshead
kind: hidden
themes: [ducking]
difficulty: hard
rating: 1400
question:
  ask: hidden-card
  rules: sheepshead
  contract: call-AC
  hands:
  - QC 9H KH 10S KD JS
  - QD 7C 10H 8D 7H 9C
  - 10D QS JC 10C AS QH
  - AC 8S JH 9S AD 7D
  - KS JD 9D 7S KC 8C
  blind: 8H AH
  declarer: 2
  bury: AS 8H
  play: 9H 7H AH AD JD 8C KD 7C 10C AC KH 10H JC 8S 7S QS 7D 9D
  proof:
    good: {JS: 95}
    poor: {QC: 54}
    lead: {rollouts: 9, solves: 11}
