version: 1
id: p5vpo4ja
game: sheepshead
kind: hidden
themes: [taking-the-trick]
difficulty: hard
rating: 1410
question:
  ask: hidden-card
  rules: sheepshead
  contract: call-AS
  hands:
  - 9D 10D KS 7C 9C KD
  - JH 8D 7H KH QC JS
  - AS 7D 9H 10H AH 10C
  - 9S 8H QH QS JC 8C
  - QD JD AC KC 8S AD
  blind: 7S 10S
  declarer: 1
  bury: 10S KH
  play: KS 7S AS 9S 8S 7D JC AD 9D QC JH 9H QH JD 10D 8C KC 7C
  proof:
    good: {JS: 99}
    poor: {8D: 10, 7H: 9}
    lead: {rollouts: 68, solves: 74}
