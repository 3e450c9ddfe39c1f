version: 1
id: puaagycs
game: sheepshead
kind: deduce
themes: [reading-voids]
difficulty: medium
rating: 1000
question:
  ask: sure-voids
  rules: sheepshead
  contract: call-AH
  hands:
  - 10H AH 9C 7D JH 9S
  - AD AS 7S 10S JC 10D
  - JD KS QH QC 8S 9H
  - 7C KC 10C JS QD KD
  - 9D KH 8H 7H 8D QS
  blind: 8C AC
  declarer: 2
  bury: KS 8S
  play: JH 10D QC KD 8D JD JS 9D 7D JC AS QH 7C QS 9S 7H AH AD 9H 10C
  seat: 2
  suit: gras
  proof: {deals: 36}
