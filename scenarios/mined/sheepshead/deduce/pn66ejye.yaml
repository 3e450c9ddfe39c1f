version: 1
id: pn66ejye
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
  - QC KS 8S AD AC QH
  - QS QD 10D 9S JS 9D
  - KC JH 7D 10S 8C 10H
  - 8D 10C 9H AH 8H KD
  - 7S 7C JC 9C 7H JD
  blind: AS KH
  declarer: 0
  bury: AC KS
  play: QC 9D 7D KD JD QH QS JH 8D JC QD 8C 8H 7S AD
  seat: 0
  who: 1
  proof: {deals: 16800}
