version: 1
id: pj2z3msw
game: sheepshead
kind: hidden
themes: [burying]
difficulty: medium
rating: 1060
question:
  ask: hidden-bury
  blind: 10H JC
  contract: alone
  rules: sheepshead
  hand: 10D JS 8C 9D QC 7D
  seat: 4
  among: [bury 10D 10H, bury 10D 8C, bury 8C 10H]
  proof:
    good: {bury 8C 10H: 85}
    poor: {bury 10D 10H: 56, bury 10D 8C: 36}
    lead: {rollouts: 29, solves: 38}
origin:
  hands:
  - 10C 8D AC AH QH KS
  - 7C 7H QS 8S 8H JD
  - 9H KD AD KH 9C 10S
  - KC 9S 7S JH QD AS
  - 10D JS 8C 9D QC 7D
  blind: 10H JC
