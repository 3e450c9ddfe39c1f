version: 1
id: pittqff2
game: sheepshead
kind: rule
themes: [following-suit]
difficulty: easy
rating: 750
question:
  ask: legal-cards
  rules: sheepshead
  contract: call-AC
  hands:
  - JC 8D KD 9C AH QS
  - AS KC 8H 7D 8S QC
  - 9D 9S JH 10H 10C 10S
  - AD QD 7S KS JD 7C
  - KH QH 9H 10D AC 7H
  blind: JS 8C
  declarer: 0
  bury: 9C AH
  play: JS 7D 9D QD
  traps: [only-diamonds-are-trump]
