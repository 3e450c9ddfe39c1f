version: 1
id: pn4xucuh
game: sheepshead
kind: rule
themes: [under-and-ten]
difficulty: hard
rating: 1510
question:
  ask: legal-cards
  rules: sheepshead
  contract: call-AC
  hands:
  - 10C QC 10S QD AS AC
  - QH AD 7S KC 8H 7C
  - 10D JH JC QS JS 9D
  - KS 10H 9H 9S 8C AH
  - KH 8S 9C 7H JD 8D
  blind: 7D KD
  declarer: 2
  bury: 10D KD
  under: 7D
  play: QC AD
  traps: [under-card-keeps-its-suit]
