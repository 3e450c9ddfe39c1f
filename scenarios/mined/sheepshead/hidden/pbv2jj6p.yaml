version: 1
id: pbv2jj6p
game: sheepshead
kind: hidden
themes: [taking-the-trick]
difficulty: hard
rating: 1470
question:
  ask: hidden-card
  rules: sheepshead
  contract: call-AS
  hands:
  - 9H JS JD QD AS 8H
  - 8D JH JC KD 8S KH
  - QH 10S AC 7S 7C KS
  - AH 10D 10H 7D 9D AD
  - QS 10C QC 8C 9C KC
  blind: 7H 9S
  declarer: 3
  bury: 10H 7H
  play: QD 8D QH 7D QS 8C JD 8S 7C AH JS
  proof:
    good: {JC: 60}
    poor: {JH: 37, KD: 31}
    lead: {rollouts: 6, solves: 7}
