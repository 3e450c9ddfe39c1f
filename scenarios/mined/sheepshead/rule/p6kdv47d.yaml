version: 1
id: p6kdv47d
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
  - JS 9D JH AD QD 9H
  - 8D KD 10C KC 10S KH
  - QC 8S 10H JC 9S 7C
  - QH KS 7H 9C 8H 7S
  - 7D AS AH QS 10D 8C
  blind: JD AC
  declarer: 0
  bury: AD AC
  play: JD KD JC QH QS 7D 9D 8D QC KS 10H 7H AH
  traps: [trump-follows-its-suit]
