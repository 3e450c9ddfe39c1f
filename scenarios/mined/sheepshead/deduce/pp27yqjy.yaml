version: 1
id: pp27yqjy
game: sheepshead
kind: deduce
themes: [reading-voids]
difficulty: medium
rating: 1000
question:
  ask: sure-voids
  rules: sheepshead
  contract: call-AH
  hands:
  - JC 8S 8H AS 9S 7D
  - JD QC 10D 9C AH 7S
  - KH KD QH QD JH KC
  - 9H 10H JS 7C 9D AC
  - QS 8C KS 10S 10C AD
  blind: 7H 8D
  declarer: 2
  bury: KC KH
  play: 8H AH 7H 10H AD 8C 7D 9C 8D 7C JH 9D QS JC JD KS 8S 7S KD JS
  seat: 4
  suit: gras
  proof: {deals: 11790}
