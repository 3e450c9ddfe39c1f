version: 1
id: py5t4cxo
game: sheepshead
kind: rule
themes: [trump-order]
difficulty: easy
rating: 980
question:
  ask: winning-cards
  rules: sheepshead
  contract: call-AH
  hands:
  - AS QH KS KD 9H 7C
  - QS JC 8S 10D 7H 10H
  - AC JH AD 9D 8H QC
  - 9S JD QD AH KC 8D
  - 8C 7D 10S 7S JS KH
  blind: 10C 9C
  declarer: 2
  bury: 10C 9C
  play: 9H 10H 8H AH KH QD 7D KD QS 9D 7H QC KC 8C 7C JH 8D JS QH
  traps: [suit-before-rank]
