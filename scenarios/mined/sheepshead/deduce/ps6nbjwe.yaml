version: 1
id: ps6nbjwe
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
  - 10C 10S AC AD 7S 7D
  - JH JD KH JS 7C 8D
  - 10D 8C QS 7H 9H 9C
  - 9D KS KD QD KC JC
  - 10H 9S 8S QH QC AS
  blind: 8H AH
  declarer: 3
  bury: KS 8H
  play: 7D 8D 10D 9D QH AS 10S 7C QS KD 8C KC QC AC KH
  seat: 3
  suit: gras
  proof: {deals: 7560}
