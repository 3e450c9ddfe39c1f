version: 1
id: pafwrsnh
game: sheepshead
kind: hidden
themes: [taking-the-trick]
difficulty: hard
rating: 1570
withdrawn: true
withdrawn_on: 2026-12-31
question:
  ask: hidden-card
  rules: sheepshead
  contract: call-AC
  hands:
  - 10C 10S AD AC KS KH
  - 10H KD 7C 9D QC 10D
  - QS 9C 8C JS QH 8S
  - 8D 7H QD 8H JH AH
  - 7S 9H JD KC 9S AS
  blind: 7D JC
  declarer: 1
  bury: 10D 10H
  play: AD QC JS 8D JD 7D QH JH KC KH 8S
  proof:
    good: {QD: 35}
    poor: {8H: 19, 7H: 19, AH: 15}
    lead: {rollouts: 32, solves: 43}
