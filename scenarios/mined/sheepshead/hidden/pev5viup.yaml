version: 1
id: pev5viup
game: sheepshead
kind: hidden
themes: [taking-the-trick]
difficulty: hard
rating: 1440
question:
  ask: hidden-card
  rules: sheepshead
  contract: call-AS
  hands:
  - AH AS QH 9S 10H 7C
  - 9C AD KC QD QC 10D
  - KH 8C 9H QS 7D JC
  - 9D AC KD 8D KS 10C
  - 10S 8S 7H JH JD JS
  blind: 7S 8H
  declarer: 1
  bury: KC 9C
  play: QH QC 7D 8D JD QD QS KD JH 7C 8C 10C 7H AH AD 8H KH KS
  proof:
    good: {JS: 86}
    poor: {8S: 33, 10S: 24}
    lead: {rollouts: 15, solves: 18}
