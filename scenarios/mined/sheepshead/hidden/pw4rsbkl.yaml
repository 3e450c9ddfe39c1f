version: 1
id: pw4rsbkl
game: sheepshead
kind: hidden
themes: [burying]
difficulty: easy
rating: 990
question:
  ask: hidden-bury
  blind: 10S 7D
  contract: call-AC
  rules: sheepshead
  hand: AD 9S QS 9C JC JH
  seat: 3
  among: [bury 10S 9S, bury AD 9S]
  proof:
    good: {bury 10S 9S: 74}
    poor: {bury AD 9S: 55}
    lead: {rollouts: 22, solves: 21}
origin:
  hands:
  - AS 7S KD AC 10D KS
  - 7H QD 10H KC 8C JD
  - 9H 9D 10C 8S KH AH
  - AD 9S QS 9C JC JH
  - 7C JS 8H 8D QC QH
  blind: 10S 7D
