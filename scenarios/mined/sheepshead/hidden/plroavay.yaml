version: 1
id: plroavay
game: sheepshead
kind: hidden
themes: [what-to-keep]
difficulty: hard
rating: 1500
withdrawn: true
withdrawn_on: 2026-12-31
question:
  ask: hidden-card
  rules: sheepshead
  contract: call-AH
  hands:
  - JH JS 8H 8D 9D QD
  - JD KD KH 9H 10D AH
  - 8C 9S 10S 7S 10H KC
  - QS 8S 10C AC JC 9C
  - QC 7C AS 7H 7D QH
  blind: KS AD
  declarer: 0
  bury: AD KS
  play: JH JD 10H JC 7D AC 7C 8D 10D 8C KD 10S QS QC 9D 7H 8H AH
  proof:
    good: {KC: 58}
    poor: {9S: 19, 7S: 18}
    lead: {rollouts: 39, solves: 38}
