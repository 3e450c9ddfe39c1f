version: 1
id: ppiqsruq
game: sheepshead
kind: rule
themes: [trump-order]
difficulty: easy
rating: 680
question:
  ask: who-takes-it
  rules: sheepshead
  contract: call-AH
  hands:
  - 7H AH QC 10S 9D AS
  - 8D QD AD 8C KS 7D
  - 7S AC QS 10D 7C KC
  - 9C 9H 10H JS 8S JC
  - JD KH QH JH KD 9S
  blind: 8H 10C
  declarer: 1
  bury: 10C KS
  play: QC AD 10D JS JD 9D 7D QS JC KD
  seat: 3
  traps: [suit-before-rank]
