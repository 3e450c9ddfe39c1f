version: 1
id: p3k35u3r
game: sheepshead
kind: hidden
themes: [burying]
difficulty: medium
rating: 1270
question:
  ask: hidden-bury
  blind: KD 7C
  contract: alone
  rules: sheepshead
  hand: 10D JD AD QS 8D QC
  seat: 1
  among: [bury 10D 7C, bury AD 10D]
  proof:
    good: {bury 10D 7C: 84}
    poor: {bury AD 10D: 58}
    lead: {rollouts: 30, solves: 49}
origin:
  hands:
  - 9D AC AS 9S 8C 7S
  - 10D JD AD QS 8D QC
  - 7H 8S 7D AH 8H KH
  - JC KC JS QD KS JH
  - QH 10S 10H 9H 9C 10C
  blind: KD 7C
