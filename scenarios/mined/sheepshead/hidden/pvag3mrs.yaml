version: 1
id: pvag3mrs
game: sheepshead
kind: hidden
themes: [burying]
difficulty: easy
rating: 980
question:
  ask: hidden-bury
  blind: JH 10H
  contract: alone
  rules: sheepshead
  hand: JD 7D 9H QC QH AD
  seat: 1
  among: [bury 10H 9H, bury AD 10H]
  proof:
    good: {bury 10H 9H: 75}
    poor: {bury AD 10H: 44}
    lead: {rollouts: 22, solves: 41}
origin:
  hands:
  - 9C KC 8C KH AH 8H
  - JD 7D 9H QC QH AD
  - QS KD 7C KS 9D 10S
  - 7H 8S JC AC 7S 10C
  - QD 8D JS 10D AS 9S
  blind: JH 10H
