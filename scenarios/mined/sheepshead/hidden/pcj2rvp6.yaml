version: 1
id: pcj2rvp6
game: sheepshead
kind: hidden
themes: [forcing]
difficulty: hard
rating: 1630
withdrawn: true
withdrawn_on: 2026-12-31
question:
  ask: hidden-card
  rules: sheepshead
  contract: call-AC
  hands:
  - KD KS JS 7D AH 10C
  - 10H 7C 7S 9C AC QS
  - 8D 8S 9H AD 10S QD
  - KC QH QC AS 7H 8H
  - JH 9D 9S JC JD 10D
  blind: 8C KH
  declarer: 4
  bury: 9S KH
  play: 10C AC AD KC 8C 9H 7H 10D AH 10H JD KD QS 8D QC
  proof:
    good: {8H: 70}
    poor: {AS: 51, QH: 47}
    lead: {rollouts: 19, solves: 21}
