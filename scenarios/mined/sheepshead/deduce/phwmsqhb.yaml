version: 1
id: phwmsqhb
game: sheepshead
kind: deduce
themes: [counting-trumps]
difficulty: medium
rating: 1270
question:
  ask: fewest-trumps
  rules: sheepshead
  contract: call-AS
  hands:
  - 9S 8C 8D AC 9C KD
  - 8H JS 10H 8S 10S 7S
  - QD AH 9D JD KS QH
  - 9H AS QC JH QS AD
  - 10D JC 7D 7H KH 7C
  blind: KC 10C
  declarer: 2
  bury: 10C KC
  play: 9S 10S KS AS 10D 7H 8D 8H AH 9H AC 7S 9D AD 7C
  seat: 4
  who: 1
  proof: {deals: 157920}
