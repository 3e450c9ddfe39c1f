version: 1
id: pd7hspx4
game: sheepshead
kind: deduce
themes: [counting-trumps]
difficulty: hard
rating: 1430
question:
  ask: fewest-trumps
  rules: sheepshead
  contract: call-AS
  hands:
  - 8H KD 7D 10H 7S 8D
  - 7H 8S JC AS AH 8C
  - KH AD JH QD QH QS
  - 9D 9C JD JS 10C 7C
  - 10S 9H QC KS 10D KC
  blind: AC 9S
  declarer: 2
  bury: AC KH
  play: 7S AS 9S 9D 10S 7C KC 7D 8C AD QS JD QC KD JC 9H 8H AH JH JS
  seat: 4
  who: 2
  proof: {deals: 2106}
