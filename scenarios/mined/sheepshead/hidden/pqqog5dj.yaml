version: 1
id: pqqog5dj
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
  - 8C 9C 9D 10H AC 9S
  - QH QC KH 8D 8H AH
  - 7H JC 10D QD KD 10C
  - QS 7S JS 10S JH 9H
  - AS AD JD 7D 7C KS
  blind: KC 8S
  declarer: 1
  bury: KC KH
  play: 9S 8S 10D 10S AS 7H 9H AD 10H AH JD 9D
  proof:
    good: {8D: 87}
    poor: {QH: 65, QC: 46}
    lead: {rollouts: 12, solves: 18}
