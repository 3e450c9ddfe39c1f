version: 1
id: pdqbpxcu
game: sheepshead
kind: hidden
themes: [winning-low]
difficulty: medium
rating: 1310
withdrawn: true
withdrawn_on: 2026-12-31
question:
  ask: hidden-card
  rules: sheepshead
  contract: call-AH
  hands:
  - AC KS 9H 9S 8S 8C
  - 7C 10H KH 10C 10D 9D
  - JC JH 9C 8D KD JS
  - QC 7D 7S AD QH AS
  - JD AH 8H QS QD 10S
  blind: KC 7H
  declarer: 2
  bury: KC 9C
  play: 9H 10H 7H AD AH AS 10S 8S KH KD JH 7D JD AC 9D JS
  proof:
    good: {QH: 57}
    poor: {QC: 18}
    lead: {rollouts: 39, solves: 38}
