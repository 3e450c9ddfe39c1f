version: 1
id: piacpalp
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
  - 7S 10D 7H 10S 8C QS
  - 9H KD QD 9S AS 8S
  - JC AC QC 9C JS KH
  - 8H JH 9D KS KC AH
  - 10H 7D AD QH JD 7C
  blind: 10C 8D
  declarer: 2
  bury: 10C 9C
  play: 7H 9H KH
  traps: [called-card-is-free]
