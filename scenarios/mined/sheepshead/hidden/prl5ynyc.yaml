version: 1
id: prl5ynyc
game: sheepshead
kind: hidden
themes: [taking-the-trick]
difficulty: hard
rating: 1430
question:
  ask: hidden-card
  rules: sheepshead
  contract: call-AS
  hands:
  - 7C QC KH 10C QD 7S
  - 10H 7H KC 8C QH 7D
  - AD JC JD 8S JS 9C
  - QS 9S 8D 10S AH 9D
  - AS 9H 10D KD JH AC
  blind: KS 8H
  declarer: 3
  bury: 10S KS
  play: 7S 7D 8S 9S AS 8C 9C 8D AC 7C 9D KD QD QH AD KC JD
  proof:
    good: {QS: 12}
    poor: {8H: 6, AH: 7}
    lead: {rollouts: 17, solves: 18}
