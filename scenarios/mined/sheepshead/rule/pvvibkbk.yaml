version: 1
id: pvvibkbk
game: sheepshead
kind: rule
themes: [the-called-card]
difficulty: medium
rating: 1000
question:
  ask: legal-cards
  rules: sheepshead
  contract: call-AC
  hands:
  - 8C QC 7S QD AH JD
  - JS 10C 9H 7H 8D 7D
  - 10H 9C AD 9D 8S KS
  - 9S 10D 10S QS 8H AC
  - KD KC KH 7C JH QH
  blind: JC AS
  declarer: 0
  bury: AS 7S
  play: QC 7D 9D 10D KD JD 8D AD QS JH 8H KH AH 7H 10H QD JS 9C
  traps: [called-card-is-free]
