version: 1
id: pgcfvno4
game: sheepshead
kind: hidden
themes: [ducking]
difficulty: medium
rating: 1260
question:
  ask: hidden-card
  rules: sheepshead
  contract: call-AS
  hands:
  - JC 9H 8H KD 9C 7D
  - 9S 9D QD 10C QS JD
  - KH 7H 10H AH 10D JS
  - KS 10S 8S QC JH AC
  - KC AD 7C AS QH 8D
  blind: 7S 8C
  declarer: 1
  bury: 10C 8C
  play: 8H 9D 7H JH QH 8D 7D JD 10D QC 8S AS KD 7S AH 9H
  proof:
    good: {9S: 89}
    poor: {QS: 47, QD: 47}
    lead: {rollouts: 41, solves: 14}
