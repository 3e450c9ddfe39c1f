version: 1
id: pelv5dxp
game: sheepshead
kind: rule
themes: [the-called-card]
difficulty: medium
rating: 1000
question:
  ask: legal-cards
  rules: sheepshead
  contract: call-AH
  hands:
  - AC QS 10S QC 8H 8D
  - KC 7D 7S KD KS 8S
  - 9H 10C 7C JS 10D AS
  - JC 9C 7H 9S AH QH
  - 9D QD JD 10H KH AD
  blind: 8C JH
  declarer: 0
  bury: 8C 10S
  play: QC 7D JS JC 9D QS KD 10D QH JD 8D KC 10C
  traps: [called-card-is-free]
