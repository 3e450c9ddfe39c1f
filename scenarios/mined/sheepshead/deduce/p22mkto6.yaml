version: 1
id: p22mkto6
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
  - 7C QH AH KD JD QD
  - QS 10H 7S 9S 8H JH
  - 8S KS 10C 7H KC 9D
  - QC AD 7D KH 8C AS
  - 9C 9H 10D 8D 10S AC
  blind: JS JC
  declarer: 0
  bury: KD AH
  play: JD JH 9D AD 8D 7S 8S AS 10S JS JC QS 10C 7D 10D 9S KS 8C 9H QD 7C 8H KC KH
  seat: 2
  card: AC
  proof: {deals: 240}
