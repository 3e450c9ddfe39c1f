version: 1
id: p66ynhh5
game: sheepshead
kind: deduce
themes: [reading-voids]
difficulty: medium
rating: 1000
question:
  ask: sure-voids
  rules: sheepshead
  contract: call-AC
  hands:
  - AD KD JS 7S 10D JC
  - 7D 10C 9S JH 8C 9D
  - 10H AH QS 9H JD QC
  - 7H QD KC AC 8D AS
  - QH 8H KH 9C 10S 8S
  blind: KS 7C
  declarer: 0
  bury: KS 7S
  play: JS 7D JD 8D QH 9C 7C 10C 9H AC QD 10S KD 9D QS AH 7H 8H 10D JH
  seat: 4
  suit: herz
  proof: {deals: 44100}
