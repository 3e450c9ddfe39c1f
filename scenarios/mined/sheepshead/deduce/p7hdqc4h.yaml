version: 1
id: p7hdqc4h
game: sheepshead
kind: deduce
themes: [counting-trumps]
difficulty: medium
rating: 1360
question:
  ask: fewest-trumps
  rules: sheepshead
  contract: call-AS
  hands:
  - KS JS AC 9S KH 8C
  - KC QS 10H QD 7H 7S
  - 7D QC 10S 8H AH AS
  - 10D 9H JD 7C 9C 10C
  - JH 8S 8D JC QH AD
  blind: KD 9D
  declarer: 4
  bury: AD KD
  play: 9S 7S AS 10D 8S 7C 8D 8C KC 10S JH JS QD 7D JD 7H AH 9H 9D KH
  seat: 1
  who: 4
  proof: {deals: 11700}
