version: 1
id: pdbtcpfx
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
  - KD 7S QH 10H JS AH
  - AS AC KH 10S 8H 9S
  - 10D 9D 8C 8D QD 7C
  - QC 8S KC 7D 9H 10C
  - 7H KS 9C AD QS JD
  blind: JH JC
  declarer: 2
  bury: 10D 8C
  play: AH KH QD 9H 7H JH 7D AD JS 8H 7S 10S 8D 8S KS 9D QC JD KD 9S KC 9C QH
  seat: 0
  card: AC
  proof: {deals: 396}
