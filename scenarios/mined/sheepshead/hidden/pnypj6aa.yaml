version: 1
id: pnypj6aa
game: sheepshead
kind: hidden
themes: [taking-the-trick]
difficulty: hard
rating: 1420
question:
  ask: hidden-card
  rules: sheepshead
  contract: call-AC
  hands:
  - 9C 7H AS QD 8H 8D
  - KH AC KC 9D QS 10S
  - KS 9H 10H 10D 7D 7S
  - AD JH QC 8S 7C 10C
  - JC 8C JD JS AH QH
  blind: 9S KD
  declarer: 4
  bury: 9S AH
  play: 9C AC 10D 10C 8C 7S 8S KD AS 10S JD 8D 9D 7D JH 7C JS
  proof:
    good: {QD: 87}
    poor: {8H: 70, 7H: 70}
    lead: {rollouts: 12, solves: 13}
