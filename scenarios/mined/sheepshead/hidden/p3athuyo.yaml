version: 1
id: p3athuyo
game: sheepshead
kind: hidden
themes: [burying]
difficulty: easy
rating: 990
question:
  ask: hidden-bury
  blind: KC 8D
  contract: alone
  rules: sheepshead
  hand: QH 7D JS 10D QC AC
  seat: 0
  among: [bury 10D AC, bury AC KC]
  proof:
    good: {bury AC KC: 83}
    poor: {bury 10D AC: 52}
    lead: {rollouts: 21, solves: 35}
origin:
  hands:
  - QH 7D JS 10D QC AC
  - AH 7C KD AD 9H 8S
  - QS 8C JC KH 10S 7H
  - KS 8H QD JD JH 10C
  - 9C AS 9S 10H 7S 9D
  blind: KC 8D
