version: 1
id: prpgv3gi
game: sheepshead
kind: deduce
themes: [counting-trumps]
difficulty: easy
rating: 860
question:
  ask: trumps-left
  rules: sheepshead
  contract: call-AS
  hands:
  - 9S QS 7S JS QH KS
  - KD AC KC 10H AS AD
  - 10D JH 10C AH 9D 8D
  - 9H 8H 8C QD JC QC
  - KH 7H 7D 7C 10S JD
  blind: 8S 9C
  declarer: 0
  bury: 9C KS
  play: QS KD 8D QC 7D 8H 7H JS 10H AH QH AD 9D JC JD 7S AS 10D 9H 10S
  seat: 0
  proof: {deals: 2520}
