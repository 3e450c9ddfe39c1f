version: 1
id: pnguo5kl
game: sheepshead
kind: hidden
themes: [burying]
difficulty: easy
rating: 990
withdrawn: true
withdrawn_on: 2026-12-31
question:
  ask: hidden-bury
  blind: 8C QD
  contract: call-AS
  rules: sheepshead
  hand: 10D JH KC 9S QS AH
  seat: 4
  among: [bury 10D 8C, bury KC 8C]
  proof:
    good: {bury KC 8C: 69}
    poor: {bury 10D 8C: 50}
    lead: {rollouts: 23, solves: 21}
origin:
  hands:
  - 8S JC 10C QH 8D 7H
  - AD 10H AC JD 7D 7S
  - 7C AS KH JS QC 8H
  - 10S 9C KS 9H KD 9D
  - 10D JH KC 9S QS AH
  blind: 8C QD
