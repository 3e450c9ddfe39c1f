version: 1
id: puf26jac
game: sheepshead
kind: hidden
themes: [what-to-keep]
difficulty: hard
rating: 1480
withdrawn: true
withdrawn_on: 2026-12-31
question:
  ask: hidden-card
  rules: sheepshead
  contract: call-AC
  hands:
  - KS 10D QH JH 10H JD
  - KD QC 7D JS 8S 10S
  - QD 9H JC 7S KC 9C
  - AC 9D AH 8H 7C 7H
  - KH 8D 10C AD AS 9S
  blind: QS 8C
  declarer: 0
  bury: KS 10H
  play: QS QC QD 9D AD 8S 7S AH 9S 10D QH 7D JC 7C 8D JH JS 9H 7H
  proof:
    good: {AS: 82}
    poor: {10C: 52, KH: 32}
    lead: {rollouts: 29, solves: 38}
