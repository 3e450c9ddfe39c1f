version: 1
id: ps44hwdo
game: sheepshead
kind: rule
themes: [under-and-ten]
difficulty: hard
rating: 1400
question:
  ask: legal-cards
  rules: sheepshead
  contract: call-AC
  hands:
  - 8H KC KD JC AC 10C
  - KH 7C 8C 10S 10H 9C
  - QH AH AS 9S JD 9D
  - 10D 9H 7D QC JS JH
  - QS 7S QD 8S 7H AD
  blind: 8D KS
  declarer: 2
  bury: KS AH
  under: 9S
  play: JC 10S 8D 10D QD 7S 10C 7C
  traps: [under-card-keeps-its-suit]
