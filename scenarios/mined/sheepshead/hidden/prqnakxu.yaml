version: 1
id: prqnakxu
game: sheepshead
kind: hidden
themes: [trump-in-defence]
difficulty: medium
rating: 1300
withdrawn: true
withdrawn_on: 2026-12-31
question:
  ask: hidden-card
  rules: sheepshead
  contract: call-AS
  hands:
  - KC QS 7S 10S QC JD
  - 8H AS 7C AC 10C AD
  - 8C 8S 10H QD 9D AH
  - 10D QH KD KH JS 9H
  - 9C 7H 9S 8D JH 7D
  blind: JC KS
  declarer: 0
  bury: KC 10S
  play: QC AD 9D KD 7D QS AC QD 10D 8D JD 8H 10H JS JH
  proof:
    good: {QH: 46}
    poor: {9H: 17, KH: 9}
    lead: {rollouts: 28, solves: 41}
