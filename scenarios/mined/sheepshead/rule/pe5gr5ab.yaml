version: 1
id: pe5gr5ab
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
  - 9C 8D QC 7D 7S QS
  - JH 8H AS AC 10C QH
  - KH KD QD 7C JD 8C
  - JS 9S AH 10D JC 9H
  - 7H 10H KC KS 10S 9D
  blind: AD 8S
  declarer: 0
  bury: 8S 7S
  play: QC JH JD JS 9D QS QH KD JC 7H 7D 8H QD 10D 10S 7C 9H KC 9C
  traps: [called-card-is-free]
