version: 1
id: pxltaxj4
game: sheepshead
kind: hidden
themes: [taking-the-trick]
difficulty: hard
rating: 1560
withdrawn: true
withdrawn_on: 2026-12-31
question:
  ask: hidden-card
  rules: sheepshead
  contract: call-AC
  hands:
  - 9S 7S 9H 10C 9D AC
  - 7C 7D QC QD KD AH
  - QS 8H 8S KH 9C 10H
  - 8D 10D 7H KS AD QH
  - JC JD JS AS KC 10S
  blind: JH 8C
  declarer: 1
  bury: 8C AH
  play: 9D QC QS 8D JD JH 10H QH JS 9H 7H
  proof:
    good: {JC: 33}
    poor: {KC: 17, 10S: 8, AS: 8}
    lead: {rollouts: 25, solves: 19}
