version: 1
id: p6ukg4if
game: sheepshead
kind: deduce
themes: [placing-cards]
difficulty: easy
rating: 920
question:
  ask: who-holds
  rules: sheepshead
  contract: call-AH
  hands:
  - 7C 10H 9H AH 8H JD
  - QD 10D AS JS 7D 8D
  - 9S QH AD QC 10S QS
  - 8C 7S 8S 10C JC KD
  - 9D KS KH 9C AC KC
  blind: JH 7H
  declarer: 1
  bury: 10D AS
  play: JD 7D AD JC 9D 7S KS 7C 8D 9S JH QH KD 9C 8H QC 10C KH 9H JS
  seat: 1
  card: QS
  proof: {deals: 300}
