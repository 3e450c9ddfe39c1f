version: 1
id: phksgu47
game: sheepshead
kind: deduce
themes: [placing-cards]
difficulty: medium
rating: 1280
question:
  ask: must-hold
  rules: sheepshead
  contract: call-AH
  hands:
  - KS 7S 9H 9C KC JS
  - 9S QD 7H 7C KH 10C
  - 10S 10H 8S AD 8C AC
  - AS 9D QH 10D 8H JC
  - QS AH KD JH 7D JD
  blind: QC 8D
  declarer: 3
  bury: 10D AS
  play: 9H 7H 10H 8H AH QS JS QD AD 8D JH 7S 9S 8C 9D
  seat: 3
  who: 4
  proof: {deals: 1680}
