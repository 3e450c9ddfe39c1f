version: 1
id: paumnjbe
game: sheepshead
kind: hidden
themes: [taking-the-trick]
difficulty: hard
rating: 1430
withdrawn: true
withdrawn_on: 2026-12-31
question:
  ask: hidden-card
  rules: sheepshead
  contract: call-AH
  hands:
  - QC 7D KS 8S 10C 8C
  - JH QH JC 8H 8D KD
  - 10S AH 7C KC 9C QD
  - AC AD 10H QS 9S KH
  - 7S JD 10D 9H AS 9D
  blind: JS 7H
  declarer: 1
  bury: KD 8H
  play: 8S 8D 10S 9S 7S JH QD AD 10D
  proof:
    good: {QC: 77}
    poor: {7D: 35}
    lead: {rollouts: 42, solves: 39}
