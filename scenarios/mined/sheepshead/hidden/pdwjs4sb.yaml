version: 1
id: pdwjs4sb
game: sheepshead
kind: hidden
themes: [ducking]
difficulty: hard
rating: 1470
question:
  ask: hidden-card
  rules: sheepshead
  contract: call-AS
  hands:
  - AC JH 8H JC 7D JD
  - 9H AD KD QD QH KH
  - JS AH KS 10C QC 10S
  - 8C AS 7H 9C 7S 9S
  - KC QS 8D 10D 7C 9D
  blind: 8S 10H
  declarer: 1
  bury: 10H KH
  play: AC AD 10C 8C 7C QD JS 7H QS 7D KC 8H 9H AH 9C 8D JD
  proof:
    good: {KD: 58}
    poor: {QH: 14}
    lead: {rollouts: 44, solves: 21}
