version: 1
id: pme3ceqc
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
  - AH KS AS 9D 7S 7D
  - 9H AD QD 8H 8D KH
  - 8C 10D 7H KC 9C AC
  - JC 9S QH JS 10S 8S
  - 10H QC 7C KD JD JH
  blind: QS 10C
  declarer: 4
  bury: 10C 10H
  play: AH 8H 7H JS KD 8S JD 7S QD 8C 9H 9C 9S JH 7D
  seat: 4
  who: 2
  proof: {deals: 11200}
