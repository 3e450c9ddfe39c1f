version: 1
id: pjn5u3eo
game: sheepshead
kind: hidden
themes: [burying]
difficulty: medium
rating: 1070
question:
  ask: hidden-bury
  blind: QH 8C
  contract: alone
  rules: sheepshead
  hand: 10D 7D 7S JH QS QD
  seat: 1
  among: [bury 10D 7S, bury 10D 8C, bury 8C 7S]
  proof:
    good: {bury 8C 7S: 72}
    poor: {bury 10D 8C: 56, bury 10D 7S: 56}
    lead: {rollouts: 25, solves: 39}
origin:
  hands:
  - JS JC KC 8S 10C KH
  - 10D 7D 7S JH QS QD
  - AH 7C 8H AS AD JD
  - 10H AC 7H 9D 8D KS
  - 9C KD 9H QC 10S 9S
  blind: QH 8C
