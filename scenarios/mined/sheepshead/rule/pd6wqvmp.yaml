version: 1
id: pd6wqvmp
game: sheepshead
kind: rule
themes: [following-suit]
difficulty: easy
rating: 850
question:
  ask: legal-cards
  rules: sheepshead
  contract: call-AH
  hands:
  - 7H AC JH KH AS 8S
  - AD 8C 7C 7S QS JS
  - 8D AH 7D 9C QD 10H
  - QH KS 8H QC KD 9S
  - 9D 10D 10S 9H 10C JC
  blind: KC JD
  declarer: 3
  bury: KC KS
  play: 7H AD AH
  traps: [trump-follows-its-suit]
