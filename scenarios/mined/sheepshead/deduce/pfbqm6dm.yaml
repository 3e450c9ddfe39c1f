version: 1
id: pfbqm6dm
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
  - QC JC 8S 10H AD JH
  - 10C QH 7S 7D KC 7H
  - 8D 10D AH JS 9D 8C
  - JD QD 7C AS 9C 10S
  - 9S QS KH KD 8H KS
  blind: AC 9H
  declarer: 0
  bury: 10H 9H
  play: QC 7D 8D JD KD JH QH 10D QD QS 9S 8S 7S 8C
  seat: 0
  card: AS
  proof: {deals: 201600}
