version: 1
id: pu6zccwh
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
  - 8D AD 8H 10H 9C QS
  - AH 7C 9D AS 7H 9S
  - KH QC 8C JS 7S 9H
  - 7D QD KS JC JD AC
  - QH 10D 8S 10C JH KD
  blind: KC 10S
  declarer: 3
  bury: KC 10S
  play: 9C 7C 8C AC 10C JD 10D AD 9D JS 7S KS 8S 8D
  seat: 3
  card: AS
  proof: {deals: 277200}
