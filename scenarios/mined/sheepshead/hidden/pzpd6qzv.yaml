version: 1
id: pzpd6qzv
game: sheepshead
kind: hidden
themes: [going-high]
difficulty: medium
rating: 1170
question:
  ask: hidden-card
  rules: sheepshead
  contract: call-AS
  hands:
  - KC KD 10C 8C 7S 10D
  - 9S 8H AD JD 9C JC
  - AC 8D 9D QC KH 7C
  - QD 10H JH JS 7D 9H
  - 7H QH AS QS 8S AH
  blind: KS 10S
  declarer: 3
  bury: 10S 10H
  play: 7S 9S 8D KS AS AC 7D AH 8C 9C JH QH 10D AD QC 7C 9H 8S
  proof:
    good: {10C: 59}
    poor: {KC: 38}
    lead: {rollouts: 14, solves: 12}
