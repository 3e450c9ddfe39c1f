version: 1
id: pqmwfekl
game: sheepshead
kind: hidden
themes: [winning-low]
difficulty: hard
rating: 1550
question:
  ask: hidden-card
  rules: sheepshead
  contract: alone
  hands:
  - AD 9H JC 7H KD 8C
  - 9C AH QS JS KH 9S
  - 10D QH AS 8D AC QC
  - 8S 7C 10C 10S KC 10H
  - KS 9D JD 8H 7D 7S
  blind: QD JH
  declarer: 2
  bury: AC AS
  play: 7H KH 8D 10H 8H QC 7C 7D KD JS QH 10S 9D AD QS AH
  proof:
    good: {JH: 95}
    poor: {10D: 82, QD: 86}
    lead: {rollouts: 18, solves: 19}
