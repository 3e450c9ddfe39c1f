version: 1
id: plngfn5g
game: sheepshead
kind: deduce
themes: [counting-trumps]
difficulty: medium
rating: 1360
question:
  ask: fewest-trumps
  rules: sheepshead
  contract: call-AC
  hands:
  - 9H JD KD AH QC KC
  - 7S AD JH 7H KS QS
  - 8H 10C KH 8S 9S 7D
  - 8C 9C AC 10H JC 10S
  - JS 10D 8D AS 9D 7C
  blind: QH QD
  declarer: 4
  bury: 10D AS
  play: KC AD 10C AC 7C 7S 8S 10S 8D KD AH 7H 8H 10H 9D JS JD JH 7D JC
  seat: 3
  who: 4
  proof: {deals: 9000}
