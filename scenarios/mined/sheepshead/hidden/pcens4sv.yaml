version: 1
id: pcens4sv
game: sheepshead
kind: hidden
themes: [which-lead]
difficulty: hard
rating: 1700
question:
  ask: hidden-card
  rules: sheepshead
  contract: call-AS
  hands:
  - JH 8H 10H JC JS 9H
  - QC AD KH 10S 9S KD
  - QS 8C KS AS 8D 9D
  - QD 10D 8S JD 7H 7D
  - 9C QH 7C AC 10C KC
  blind: 7S AH
  declarer: 3
  bury: AH 7H
  play: 8H KH 8C 10D QH AC JH QC 8D 7S
  proof:
    good: {10S: 81}
    poor: {9S: 12, AD: 5, KD: 4}
    lead: {rollouts: 37, solves: 35}
