version: 1
id: pzfpg5v7
game: sheepshead
kind: hidden
themes: [burying]
difficulty: medium
rating: 1290
withdrawn: true
withdrawn_on: 2026-12-31
question:
  ask: hidden-bury
  blind: JH 10D
  contract: call-AS
  rules: sheepshead
  hand: QD 10S QS AD 7D 10H
  seat: 0
  among: [bury 10D 10H, bury AD 10D]
  proof:
    good: {bury 10D 10H: 84}
    poor: {bury AD 10D: 63}
    lead: {rollouts: 24, solves: 21}
origin:
  hands:
  - QD 10S QS AD 7D 10H
  - 8C JS 9H AH 8D JC
  - 7H KS QC 9D JD 7C
  - KH 9S AC 7S 8H KC
  - KD AS 10C QH 8S 9C
  blind: JH 10D
