version: 1
id: p5yskb2d
game: sheepshead
kind: deduce
themes: [counting-trumps]
difficulty: easy
rating: 890
question:
  ask: trumps-left
  rules: sheepshead
  contract: call-AH
  hands:
  - 8S 7D KC 7S AH KS
  - 8C AS 9D JD KH QS
  - JS 9H 8H 10C JC JH
  - 8D 9C AC KD 10D QC
  - 10S 9S QH QD 10H 7C
  blind: AD 7H
  declarer: 3
  bury: AC 9C
  play: 7D 9D JH 8D QD 10H AH KH 8H 7H 7S AS 10C AD 9S
  seat: 3
  proof: {deals: 141120}
