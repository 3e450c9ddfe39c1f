version: 1
id: pplyvzy4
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
  - 7S QC 10C KS 8D JD
  - 9C QD QS JC 8S 10S
  - 8H AC KH 9S 10D AH
  - JS KC JH 10H AS 7D
  - QH 9H KD 7H 7C 9D
  blind: AD 8C
  declarer: 1
  bury: 10S 8S
  play: 10C 8C AC KC 7C 10D 7D 9D QC AD 7S JC 9S AS QH 7H 8D 9C 8H 10H
  seat: 4
  who: 1
  proof: {deals: 13500}
