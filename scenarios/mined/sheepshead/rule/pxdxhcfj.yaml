version: 1
id: pxdxhcfj
game: sheepshead
kind: rule
themes: [following-suit]
difficulty: easy
rating: 850
question:
  ask: legal-cards
  rules: sheepshead
  contract: alone
  hands:
  - AD 8S 10S 8C 9H KD
  - KC QH QC 10D 7D KH
  - JS 9D 9S QS JC 7C
  - KS 7H 8D AC QD 9C
  - AH AS 10C 8H 7S 10H
  blind: JD JH
  declarer: 1
  bury: KC KH
  play: 8C 7D
  traps: [trump-follows-its-suit]
