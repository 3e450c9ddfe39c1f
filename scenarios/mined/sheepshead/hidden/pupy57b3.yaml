version: 1
id: pupy57b3
game: sheepshead
kind: hidden
themes: [overtaking-a-friend]
difficulty: hard
rating: 1500
withdrawn: true
withdrawn_on: 2026-12-31
question:
  ask: hidden-card
  rules: sheepshead
  contract: call-AS
  hands:
  - 10D AD 9C 9S 10S JS
  - QH QS 8S KC 8D 10H
  - QD KH 7H QC 9H AH
  - 7S 9D AS KS 8C KD
  - JH 10C AC 8H JD JC
  blind: 7C 7D
  declarer: 1
  bury: KC 10H
  play: 10S 8S QD AS AC AH KD 8H 10D QH 7D QC 9D JD AD 7H 8C 10C
  proof:
    good: {JS: 90}
    poor: {9S: 53, 9C: 53}
    lead: {rollouts: 36, solves: 43}
