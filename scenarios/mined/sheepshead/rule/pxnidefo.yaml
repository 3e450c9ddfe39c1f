version: 1
id: pxnidefo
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
  - 10S JH AD QC 7C 9D
  - 9S KC QH JC QD AS
  - 9H KH 8H JS 8C 7S
  - 9C AC 8S 10H AH KS
  - KD 7D 10C 8D JD QS
  blind: 10D 7H
  declarer: 0
  bury: 10S 7H
  play: QC JC JS
  traps: [called-card-is-free]
