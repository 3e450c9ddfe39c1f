version: 1
id: p3ntnh7c
game: sheepshead
kind: rule
themes: [under-and-ten]
difficulty: hard
rating: 1510
question:
  ask: legal-cards
  rules: sheepshead
  contract: call-AS
  hands:
  - KC 8C 8H AH AD 7C
  - JD QH 9C 10C KD JS
  - JC 9S AS QC QD 7D
  - JH 9D KH 7H 10S 10D
  - 7S KS 9H QS 8S 10H
  blind: 8D AC
  declarer: 1
  bury: 10C 9C
  under: 8D
  play: AH KD 9S 7H 9H JD QC 10D QS AD QD 9D 7S 8H
  traps: [under-card-keeps-its-suit]
