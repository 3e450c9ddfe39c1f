version: 1
id: phpl7eb2
game: sheepshead
kind: rule
themes: [the-called-card]
difficulty: medium
rating: 1000
question:
  ask: legal-cards
  rules: sheepshead
  contract: call-AC
  hands:
  - AS KC AD 7D KS 7H
  - 9S 8C JC JH QC JD
  - QH JS 10H 7S 9D 8H
  - 8S 9H 10C 10S KH QD
  - 9C 10D AC QS 7C 8D
  blind: AH KD
  declarer: 1
  bury: 9S AH
  play: KC 8C 9D 10C
  traps: [called-card-is-free]
