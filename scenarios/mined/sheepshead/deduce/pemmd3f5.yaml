version: 1
id: pemmd3f5
game: sheepshead
kind: deduce
themes: [finding-the-partner]
difficulty: easy
rating: 920
question:
  ask: who-holds
  rules: sheepshead
  contract: call-AC
  hands:
  - 7S KH 9D QS 10S QH
  - KD 8S 7D 8H KS 7H
  - QC JH JS 10D JD 9H
  - 10H 9S QD 8C AS AC
  - KC 9C 10C JC AD 8D
  blind: 7C AH
  declarer: 0
  bury: 10S 7S
  play: QS 7D QC QD AD 9H 10H JC KH 7H 10C 7C KD 10D
  seat: 0
  card: AC
  proof: {deals: 28000}
