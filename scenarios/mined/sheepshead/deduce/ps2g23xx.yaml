version: 1
id: ps2g23xx
game: sheepshead
kind: deduce
themes: [counting-trumps]
difficulty: medium
rating: 1270
question:
  ask: fewest-trumps
  rules: sheepshead
  contract: call-AC
  hands:
  - 7H 9D 7D KD 8S 10S
  - KC QH JD JC AD 8H
  - 9H 8C AH 9S 7S 10C
  - KH 10D QS AC JS 8D
  - JH AS KS QC 9C QD
  blind: 10H 7C
  declarer: 1
  bury: KC 10H
  play: 7H 8H AH KH JH 9C 7D 7C 10C AC 8S AD 7S 10D KS
  seat: 1
  who: 3
  proof: {deals: 85750}
