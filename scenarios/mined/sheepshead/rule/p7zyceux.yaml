version: 1
id: p7zyceux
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
  - KD 7C 8S KC QH 8C
  - QD 10H KS 10D JC AH
  - 10C 7D 7S JS AS AD
  - JD 8H 9D 9H 9C 10S
  - AC 7H 9S QC 8D QS
  blind: KH JH
  declarer: 4
  bury: KH 7H
  play: 8S KS
  traps: [called-card-is-free]
