version: 1
id: pnwp2ff5
game: sheepshead
kind: deduce
themes: [counting-trumps]
difficulty: medium
rating: 1270
question:
  ask: fewest-trumps
  rules: sheepshead
  contract: call-AC
  hands:
  - JS 8S 10D 9S 7C JH
  - QS AS 10C 9C 9D JD
  - 7H KS JC QC 8D AH
  - AC AD 10H KD 7S QD
  - KH 10S 8H QH 7D 9H
  blind: 8C KC
  declarer: 2
  bury: KC KS
  play: 7C 10C 8C AC 7D 8H JH 9C 7H 10H 8S AS 8D 7S 10S QC AD QH JS 9D
  seat: 2
  who: 1
  proof: {deals: 540}
