version: 1
id: pbmvrbbb
game: sheepshead
kind: deduce
themes: [placing-cards]
difficulty: easy
rating: 920
question:
  ask: who-holds
  rules: sheepshead
  contract: alone
  hands:
  - JH QH KC QD 8C QC
  - 8H 7S AD 10S JS 9C
  - 10C 7H KD 8S 9S 9D
  - 8D JC 7D JD KS 9H
  - KH 7C AS 10D 10H AC
  blind: QS AH
  declarer: 0
  bury: KC 8C
  play: QC JS 9D 7D 10D QS AD KD 8D 7C QH 8H 7H JD KH
  seat: 0
  card: JC
  proof: {deals: 92400}
