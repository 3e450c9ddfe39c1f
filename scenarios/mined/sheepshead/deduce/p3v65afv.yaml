version: 1
id: p3v65afv
game: sheepshead
kind: deduce
themes: [counting-trumps]
difficulty: easy
rating: 920
question:
  ask: trumps-left
  rules: sheepshead
  contract: call-AH
  hands:
  - 9D AD 9C 8S 8C QC
  - KD 10D JD KH 7C 10C
  - JS KC 7D 7S KS 10H
  - JH JC 7H 8D QS 10S
  - AH 9S QD AS QH 9H
  blind: AC 8H
  declarer: 3
  bury: AC 10S
  play: 8C 7C KC 8D AS JH QD AD 10D 7D QH 9D KD JS QS
  seat: 3
  proof: {deals: 201600}
