version: 1
id: pedkbl36
game: sheepshead
kind: hidden
themes: [burying]
difficulty: easy
rating: 950
question:
  ask: hidden-bury
  blind: 10H 10D
  contract: alone
  rules: sheepshead
  hand: 8D QS 9D QD KH QH
  seat: 3
  among: [bury 10D 10H, bury 10H KH]
  proof:
    good: {bury 10H KH: 84}
    poor: {bury 10D 10H: 54}
    lead: {rollouts: 23, solves: 41}
origin:
  hands:
  - 7D JC 9S KS JD 7H
  - KC 9H JS 8H AS AD
  - 7C JH AH 7S 10C 8C
  - 8D QS 9D QD KH QH
  - 8S KD 9C QC 10S AC
  blind: 10H 10D
