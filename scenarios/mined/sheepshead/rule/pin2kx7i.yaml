version: 1
id: pin2kx7i
game: sheepshead
kind: rule
themes: [under-and-ten]
difficulty: hard
rating: 1400
question:
  ask: legal-cards
  rules: sheepshead
  contract: call-AS
  hands:
  - 9D 8H AC AH QD QC
  - AS 7H 7D 9S QH 10D
  - KS 8C 10H 9H 10S 7S
  - QS JH 10C 8S KH 7C
  - 9C JS KC KD AD JD
  blind: JC 8D
  declarer: 0
  bury: AC 8H
  under: 8D
  play: QC 10D 8C JH JD JC 7D 10S QS AD 8S KD
  traps: [under-card-keeps-its-suit]
