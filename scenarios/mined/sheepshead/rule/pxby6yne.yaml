version: 1
id: pxby6yne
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
  - KD 8C QH JS 7C QD
  - AC 9S JH AH QS 9C
  - 8S 10H KS 8H 9D 10C
  - 7S AS JD 9H 8D 10S
  - 7D KC JC KH 10D QC
  blind: AD 7H
  declarer: 0
  bury: 8C 7C
  play: JS QS 9D 8D 10D JH 10H JD QC KD KH
  traps: [trump-follows-its-suit]
