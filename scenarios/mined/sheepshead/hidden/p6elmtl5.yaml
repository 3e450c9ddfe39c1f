version: 1
id: p6elmtl5
game: sheepshead
kind: hidden
themes: [smearing]
difficulty: medium
rating: 1190
question:
  ask: hidden-card
  rules: sheepshead
  contract: call-AH
  hands:
  - JD 10D AC QD 7H AD
  - 9C 8D KH 10S 9H KC
  - AS QS 9D JS 7D 7C
  - 7S KD 10C QC KS JC
  - JH 8S AH QH 9S 8C
  blind: 8H 10H
  declarer: 0
  bury: AC 10H
  play: JD 8D 7D KD JH QH 10D 10S QS JC AS 7S 8S AD 9C 7H 9H 9D
  proof:
    good: {10C: 85}
    poor: {KS: 55, QC: 35}
    lead: {rollouts: 16, solves: 12}
