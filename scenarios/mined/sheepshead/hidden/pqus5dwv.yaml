version: 1
id: pqus5dwv
game: sheepshead
kind: hidden
themes: [taking-the-trick]
difficulty: hard
rating: 1570
withdrawn: true
withdrawn_on: 2026-12-31
question:
  ask: hidden-card
  rules: sheepshead
  contract: call-AS
  hands:
  - 10S JS 9S KD 8D QC
  - 7S 10C QH AS 7D 7C
  - AH 8C KC 8H JD QD
  - 9C 10D QS 9D KH JC
  - JH 10H 7H AC KS AD
  blind: 8S 9H
  declarer: 0
  bury: 10S 9H
  play: QC 7D JD 9D JH 8D QH QD
  proof:
    good: {QS: 86}
    poor: {JC: 66, 10D: 62}
    lead: {rollouts: 21, solves: 24}
