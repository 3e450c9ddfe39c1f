version: 1
id: paigb32g
game: sheepshead
kind: rule
themes: [the-called-card]
difficulty: medium
rating: 1000
question:
  ask: legal-cards
  rules: sheepshead
  contract: call-AS
  hands:
  - 8S QS QD AH 7D JH
  - KD KC QC 10D 10H 9C
  - 7S 7C JD 10S JC QH
  - JS KS KH 8D AD 8C
  - 7H 9D 10C 8H 9S AS
  blind: AC 9H
  declarer: 0
  bury: AC 9H
  play: JH 10D JC AD 9D 10S KS
  traps: [called-card-is-free]
