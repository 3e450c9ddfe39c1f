version: 1
id: p7vt5b6w
game: sheepshead
kind: deduce
themes: [placing-cards]
difficulty: easy
rating: 920
question:
  ask: who-holds
  rules: sheepshead
  contract: call-AC
  hands:
  - QC QS JS 7H AH KS
  - JD 8D JC KD 9H QH
  - 8S 9S 10H QD 9D 8H
  - 10S 7S 10D 8C JH KC
  - KH AD 7C AC AS 10C
  blind: 7D 9C
  declarer: 0
  bury: KS 7H
  play: QC 8D 9D JH AD QS JD QD 10D AS 7D KD 10H 10S 7C
  seat: 0
  card: QH
  proof: {deals: 16800}
