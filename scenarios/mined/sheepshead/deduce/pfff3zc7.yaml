version: 1
id: pfff3zc7
game: sheepshead
kind: deduce
themes: [finding-the-partner]
difficulty: easy
rating: 920
question:
  ask: who-holds
  rules: sheepshead
  contract: call-AS
  hands:
  - 9H 8C 8H AH 10C AC
  - 9S AD 10S 10H 9C JC
  - QS KH KS 8S AS 9D
  - QH 7H 7C KC QD 8D
  - QC JH 7S JS KD JD
  blind: 7D 10D
  declarer: 4
  bury: 10D KD
  play: AC 9C 9D 7C JD QC 8C JC QS 8D JH AH AD 8S QD KC 7D 10C 9S KH 7S 8H 10S
  seat: 3
  card: AS
  proof: {deals: 48}
