version: 1
id: p2prmota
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
  - 8C QC AC 7H AH QS
  - QH KD 8H 7D 9S 7C
  - 10D JD 10H JH 10S 8D
  - KH 9D 10C JS QD 9C
  - KC KS 8S AS 9H 7S
  blind: JC AD
  declarer: 0
  bury: AC 8C
  under: 7H
  play: QC 7D 8D 9D KC QS KD JD JS KS JC QH 10D QD 9H 9S 10S 9C AS
  traps: [under-card-keeps-its-suit]
