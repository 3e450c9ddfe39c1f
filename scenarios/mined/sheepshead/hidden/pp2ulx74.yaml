version: 1
id: pp2ulx74
game: sheepshead
kind: hidden
themes: [burying]
difficulty: easy
rating: 980
question:
  ask: hidden-bury
  blind: 8H QD
  contract: call-AH
  rules: sheepshead
  hand: KS JH 10C QH 10D JS
  seat: 4
  among: [bury 10C KS, bury 10D KS]
  proof:
    good: {bury 10C KS: 79}
    poor: {bury 10D KS: 62}
    lead: {rollouts: 20, solves: 31}
origin:
  hands:
  - JC 7S 9H 8C 8S 8D
  - AC QC JD 10H 9C AD
  - QS AH 7H 7C KD 7D
  - KH 9S AS 10S KC 9D
  - KS JH 10C QH 10D JS
  blind: 8H QD
