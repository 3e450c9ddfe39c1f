version: 1
id: pnnnxoqm
game: sheepshead
kind: hidden
themes: [keeping-trumps]
difficulty: hard
rating: 1490
question:
  ask: hidden-card
  rules: sheepshead
  contract: call-AS
  hands:
  - KS QC 8D QH 7D QS
  - 8C AS 10H KH AD 9H
  - AC 8S KD JD 8H 7C
  - 10D 7H 10S 9C 10C KC
  - JH 9D JS JC QD AH
  blind: 9S 7S
  declarer: 0
  bury: KS 9S
  play: QC AD JD 10D 9D QS 10H KD 7H JH QH KH 8S 9C JS
  proof:
    good: {7S: 100}
    poor: {8D: 12, 7D: 12}
    lead: {rollouts: 79, solves: 80}
