version: 1
id: pgn5npa2
game: sheepshead
kind: deduce
themes: [counting-trumps]
difficulty: medium
rating: 1360
question:
  ask: fewest-trumps
  rules: sheepshead
  contract: call-AH
  hands:
  - 10S AC 9S QS 8D 7S
  - 7C 10H JH 10C JS 8C
  - 9D AS KD QH AD 7D
  - 10D 9H JD KS QC 8H
  - AH 8S 9C KC JC 7H
  blind: QD KH
  declarer: 2
  bury: AD AS
  play: AC 7C KD 10D 9C 8H AH 8D 10H KH 7S JH QD KS 8S 7D JD JC QS JS
  seat: 3
  who: 2
  proof: {deals: 4860}
