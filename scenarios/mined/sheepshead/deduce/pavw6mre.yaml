version: 1
id: pavw6mre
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
  - AC 8C JS KS AS 7S
  - 8D KH QH QS 8H 7H
  - 8S 10H JD 9H 10S QC
  - AD 7C AH 9C 10C JC
  - 9D JH KC QD 10D 7D
  blind: KD 9S
  declarer: 1
  bury: 9S KH
  play: AC QH QC 7C KC 10H AH 10D AS 7H 7D JS 8D JD JC AD 9D 8C QS 9H
  seat: 0
  suit: eichel
  proof: {deals: 10008}
