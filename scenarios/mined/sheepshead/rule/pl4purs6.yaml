version: 1
id: pl4purs6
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
  - 7D JC 8D AD QS 8H
  - 9H AC QH KS 10H QC
  - 7S 10C 9C KC KD 7H
  - 10S 8C 10D JS QD JD
  - 7C JH 9S 8S 9D AS
  blind: KH AH
  declarer: 0
  bury: KH 8H
  under: 7D
  play: JC QC KD 10D 9D QH 7S JD JH
  traps: [under-card-keeps-its-suit]
