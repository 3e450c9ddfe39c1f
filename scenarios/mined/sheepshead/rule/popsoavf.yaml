version: 1
id: popsoavf
game: sheepshead
kind: rule
themes: [following-suit]
difficulty: easy
rating: 850
question:
  ask: legal-cards
  rules: sheepshead
  contract: call-AC
  hands:
  - AD JS 10S 10D 7H AH
  - KH 9S AC JD 9C 8H
  - QH JC KS 10H 8C 7D
  - 9D 8D 8S QD JH 7S
  - QS KD QC 7C 9H 10C
  blind: AS KC
  declarer: 3
  bury: 8S 7S
  play: AH KH 10H QD 9H 8D KD AD JD JC 8C KC 10C 10D AC 7H 8H 7D
  traps: [trump-follows-its-suit]
