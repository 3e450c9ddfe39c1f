version: 1
id: pq4xqqkl
game: sheepshead
kind: hidden
themes: [burying]
difficulty: medium
rating: 1300
question:
  ask: hidden-bury
  blind: AD 7S
  contract: call-AS
  rules: sheepshead
  hand: 10D QS 10H KD 8D JH
  seat: 1
  among: [bury 10D 10H, bury AD 10D]
  proof:
    good: {bury 10D 10H: 78}
    poor: {bury AD 10D: 64}
    lead: {rollouts: 17, solves: 25}
origin:
  hands:
  - 8S 9S 10C QD 10S KS
  - 10D QS 10H KD 8D JH
  - JS 9C AH 8C AC 9H
  - QC KH JC KC 9D 7C
  - 7H 7D 8H JD AS QH
  blind: AD 7S
