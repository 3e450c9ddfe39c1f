version: 1
id: p5h222on
game: sheepshead
kind: rule
themes: [trump-order]
difficulty: medium
rating: 1350
question:
  ask: winning-cards
  rules: sheepshead
  contract: call-AC
  hands:
  - 7H 7D 10H KC QD JC
  - JS 8S KH 9S 8C 8H
  - 7S 10S QS 8D JH 10C
  - KS 9D QC KD 9C JD
  - AS AD AH 10D AC 9H
  blind: 7C QH
  declarer: 3
  bury: 9C KS
  play: KC 8C 10C 7C AC AD 7D JS 8D
  traps: [trump-suit-goes-first]
