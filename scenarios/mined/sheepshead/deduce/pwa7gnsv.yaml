version: 1
id: pwa7gnsv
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
  - JD 10C 7S KH 9H 10S
  - 7C 8S AD JH AH 8H
  - QS 10D KC JC 7D AC
  - JS QC 8C 10H 7H QD
  - AS KD QH 9S 9D 8D
  blind: 9C KS
  declarer: 2
  bury: KC 9C
  play: 10S 8S KS JS AS 8C KD 10C 7C AC QH JD JH 10D QC 7H 9S 9H 8H 7D
  seat: 2
  who: 4
  proof: {deals: 720}
