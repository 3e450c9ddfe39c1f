version: 1
id: plfkbc7b
game: sheepshead
kind: hidden
themes: [burying]
difficulty: medium
rating: 1070
question:
  ask: hidden-bury
  blind: KD QS
  contract: alone
  rules: sheepshead
  hand: 8H 8C 10D JS QH JH
  seat: 2
  among: [bury 10D 8C, bury 10D 8H, bury 8C 8H]
  proof:
    good: {bury 8C 8H: 69}
    poor: {bury 10D 8H: 39, bury 10D 8C: 30}
    lead: {rollouts: 28, solves: 36}
origin:
  hands:
  - 9D 10S 9S KC 10C AD
  - KS 8S AH JC 7C AS
  - 8H 8C 10D JS QH JH
  - 7D 10H JD KH 9C 8D
  - 9H 7H QC 7S QD AC
  blind: KD QS
