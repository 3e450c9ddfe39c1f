version: 1
id: psycsccm
game: sheepshead
kind: rule
themes: [the-called-card]
difficulty: medium
rating: 1110
question:
  ask: legal-cards
  rules: sheepshead
  contract: call-AC
  hands:
  - QH 10S JH QC 8C 8S
  - JD AS 9S AD 7H JS
  - 7C KS 8D 9C 9D KH
  - 7D KD 9H QD 10C 8H
  - 10H QS AC AH KC 7S
  blind: JC 10D
  declarer: 0
  bury: 10S 8S
  play: QC JD 8D 7D QS QH JS 9D KD AH JC AD 7C QD
  traps: [called-card-is-free]
