version: 1
id: p5wgixjc
game: sheepshead
kind: hidden
themes: [what-to-keep]
difficulty: medium
rating: 1290
question:
  ask: hidden-card
  rules: sheepshead
  contract: alone
  hands:
  - KH 8H 7C 10D AH QS
  - JD 10C 7H 9H JC KD
  - AS 10H JH QH AD QD
  - 9D AC KC 9C JS 8D
  - 8S KS 8C 7D 9S 10S
  blind: 7S QC
  declarer: 2
  bury: 7S 10H
  play: AH 7H AD JS 10S AC 8C 7C 10C JH QC 8D 7D
  proof:
    good: {10D: 77}
    poor: {QS: 58}
    lead: {rollouts: 5, solves: 8}
