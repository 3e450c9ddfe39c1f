version: 1
id: p26k62mx
game: sheepshead
kind: deduce
themes: [counting-trumps]
difficulty: easy
rating: 920
question:
  ask: trumps-left
  rules: sheepshead
  contract: call-AC
  hands:
  - KC 10H 9S JS QS AS
  - 10S 8S 10D JH KD AD
  - 7H 9C QD 9D 10C 8H
  - 7C KS 9H JD KH AC
  - 8C JC 7D QH 8D 7S
  blind: AH QC
  declarer: 4
  bury: 7S AH
  play: KC AD 10C AC 8C 8S 9D KS JC 9S QC JS KD QD JD
  seat: 4
  proof: {deals: 115360}
