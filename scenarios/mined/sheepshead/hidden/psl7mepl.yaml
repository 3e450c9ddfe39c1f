version: 1
id: psl7mepl
game: sheepshead
kind: hidden
themes: [burying]
difficulty: medium
rating: 1060
question:
  ask: hidden-bury
  blind: QD JC
  contract: alone
  rules: sheepshead
  hand: 10C AD 10H JS QC JD
  seat: 3
  among: [bury 10C 10H, bury AD 10C, bury AD 10H]
  proof:
    good: {bury 10C 10H: 97}
    poor: {bury AD 10C: 72, bury AD 10H: 72}
    lead: {rollouts: 26, solves: 73}
origin:
  hands:
  - KC 9H 8S 9D KH 7D
  - 8H 10S 7S JH QS KS
  - QH KD 10D 9C 7H AS
  - 10C AD 10H JS QC JD
  - AC 8C AH 8D 7C 9S
  blind: QD JC
