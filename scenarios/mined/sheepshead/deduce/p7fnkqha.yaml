version: 1
id: p7fnkqha
game: sheepshead
kind: deduce
themes: [counting-trumps]
difficulty: medium
rating: 1270
question:
  ask: fewest-trumps
  rules: sheepshead
  contract: call-AH
  hands:
  - KC 10C QD 8D AD 10S
  - KS 7C JD 9H 8C JH
  - 8H QC KD 7D 9S 7H
  - 10D AH KH 8S QS 7S
  - JS AC 10H AS QH 9D
  blind: JC 9C
  declarer: 4
  bury: AC 9C
  play: KC 7C 9S 10D JS JC AD JD 7D QS 7S AS 10S KS KD 7H AH 10H 8D 9H
  seat: 3
  who: 2
  proof: {deals: 7200}
