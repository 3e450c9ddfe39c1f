version: 1
id: plabrfs6
game: sheepshead
kind: rule
themes: [under-and-ten]
difficulty: hard
rating: 1510
question:
  ask: legal-cards
  rules: sheepshead
  contract: call-AC
  hands:
  - AC 10D 9C 7D 8S KS
  - KC 10S AD QD 8C JS
  - 9D 8H JD 10C 10H 9S
  - JH QS QH 8D KH AH
  - KD JC 7C 7H 7S 9H
  blind: QC AS
  declarer: 3
  bury: AS KH
  under: 8D
  play: 7D AD 9D
  traps: [under-card-keeps-its-suit]
