version: 1
id: psu4r7xu
game: sheepshead
kind: hidden
themes: [burying]
difficulty: medium
rating: 1290
question:
  ask: hidden-bury
  blind: 9H 10S
  contract: call-AC
  rules: sheepshead
  hand: QS QD 9D KC AD AH
  seat: 3
  among: [bury 10S AH, bury AD AH]
  proof:
    good: {bury 10S AH: 66}
    poor: {bury AD AH: 50}
    lead: {rollouts: 12, solves: 23}
origin:
  hands:
  - 10H QC 10C 8H KH JH
  - 10D 9C QH 7H 9S 8S
  - 7S 7D KS 7C 8D JS
  - QS QD 9D KC AD AH
  - JC 8C JD KD AS AC
  blind: 9H 10S
