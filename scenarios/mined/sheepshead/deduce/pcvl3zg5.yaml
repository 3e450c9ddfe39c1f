version: 1
id: pcvl3zg5
game: sheepshead
kind: deduce
themes: [counting-trumps]
difficulty: easy
rating: 920
question:
  ask: trumps-left
  rules: sheepshead
  contract: alone
  hands:
  - KC JS 7H AH 8S 10S
  - QH KH AS 9S 9C KD
  - 8H QC QS 10C 7D AD
  - KS 10D 9H 10H AC 7C
  - 8C 9D QD 7S 8D JC
  blind: JD JH
  declarer: 2
  bury: 10C 8H
  play: AH KH AD 9H JC 8C KC 9C 7D 7C QC 10D 8D JS KD
  seat: 2
  proof: {deals: 201600}
