version: 1
id: pe74dbyf
game: sheepshead
kind: rule
themes: [trump-order]
difficulty: easy
rating: 830
question:
  ask: who-takes-it
  rules: sheepshead
  contract: call-AH
  hands:
  - JC 9H 8D 10H QC AC
  - JD 7C AS 8C 9S 7D
  - 10C QD KS 9C AH 10S
  - 10D 7H 8S KH KD KC
  - QH QS JH 7S 9D AD
  blind: 8H JS
  declarer: 0
  bury: AC 10H
  play: QC 7D QD KD 9D
  seat: 1
  traps: [trump-suit-goes-first]
