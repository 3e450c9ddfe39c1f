version: 1
id: pkxlznbn
game: sheepshead
kind: deduce
themes: [reading-voids]
difficulty: medium
rating: 1000
question:
  ask: sure-voids
  rules: sheepshead
  contract: call-AH
  hands:
  - QS 7S 8C AH QD 10H
  - KD 9D AC 9S 9C 7D
  - JD KS 8H 10C 10S 7C
  - 8S 7H 8D AS QC JS
  - 9H QH AD JC KH 10D
  blind: KC JH
  declarer: 3
  bury: KC 8S
  play: QS 7D JD 8D AD QD 9D 8H JH QH 9H AH KD 7C 7H AC 10C JS JC 8C
  seat: 1
  suit: eichel
  proof: {deals: 25200}
