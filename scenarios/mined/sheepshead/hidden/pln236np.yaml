version: 1
id: pln236np
game: sheepshead
kind: hidden
themes: [going-high]
difficulty: hard
rating: 1400
question:
  ask: hidden-card
  rules: sheepshead
  contract: call-AS
  hands:
  - 7S 10S JC 9H 10C QD
  - AH AC KD 10D QH 10H
  - QC KC JH AS AD JD
  - JS 7D 7C 9D QS 7H
  - 8H KS 9C 8C 8D KH
  blind: 9S 8S
  declarer: 1
  bury: AC 10H
  play: 10S 8S AS 7D KS 7C 8C 10C 10D KC KD
  proof:
    good: {QC: 95}
    poor: {JH: 89, JD: 89, AD: 78}
    lead: {rollouts: 14, solves: 16}
