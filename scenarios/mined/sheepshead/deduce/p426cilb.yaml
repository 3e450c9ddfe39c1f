version: 1
id: p426cilb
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
  - JS 9C 10D QD 8D 10S
  - 7C 8C 8H 9H 7D 10C
  - KS AC AH QS 9D KH
  - QC KD 8S 9S QH JD
  - 7H 7S 10H AS JC JH
  blind: AD KC
  declarer: 0
  bury: KC 10S
  play: JS 7D 9D KD JC AS AD 8H KS 8S 8D 10C QS QC JH
  seat: 0
  proof: {deals: 94080}
