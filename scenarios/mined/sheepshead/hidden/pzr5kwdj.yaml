version: 1
id: pzr5kwdj
game: sheepshead
kind: hidden
themes: [ducking]
difficulty: hard
rating: 1430
question:
  ask: hidden-card
  rules: sheepshead
  contract: call-AH
  hands:
  - 7H JS QC 7S AD 9C
  - JD QS 10D 8H AS AC
  - 10H 8C 9S 10S QD KH
  - 9H AH QH JC 7D 8S
  - KS JH KC 10C KD 7C
  blind: 9D 8D
  declarer: 1
  bury: AC AS
  play: 7H 8H 10H AH KD 7C 9C 10D 8C 8S JD QD 7D JH AD KH 9H KS
  proof:
    good: {7S: 100}
    poor: {JS: 76, QC: 39}
    lead: {rollouts: 19, solves: 28}
