version: 1
id: pehv64wd
game: sheepshead
kind: hidden
themes: [cashing]
difficulty: hard
rating: 1590
withdrawn: true
withdrawn_on: 2026-12-31
question:
  ask: hidden-card
  rules: sheepshead
  contract: call-AC
  hands:
  - 9D 7C 7S QH 7H 8H
  - 9C 10S 9S AH 7D KH
  - JH AS JS 8C QC 10D
  - 10H AD JD QS 10C QD
  - AC KD 8S JC 8D 9H
  blind: KS KC
  declarer: 2
  bury: KC KS
  play: 7C 9C 8C 10C AC JC 9D 7D JH QD JD 8D QH KH QC
  proof:
    good: {AS: 86}
    poor: {JS: 55, 10D: 51}
    lead: {rollouts: 31, solves: 29}
