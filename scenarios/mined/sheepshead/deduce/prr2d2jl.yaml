version: 1
id: prr2d2jl
game: sheepshead
kind: deduce
themes: [finding-the-partner]
difficulty: easy
rating: 920
question:
  ask: who-holds
  rules: sheepshead
  contract: call-AC
  hands:
  - 8D AH AS 10D 9H 8H
  - AD 10S 9D QC JD 7C
  - JC JH KD KH 9C KS
  - KC QS 7H 7S 8S AC
  - QH 8C 10C 10H 9S QD
  blind: 7D JS
  declarer: 1
  bury: AD 10S
  play: AS QC KS 7S 9S JD KD QS QD 10D 8S QH 8H 7D 9C 8C 8D 7C KH
  seat: 2
  card: AC
  proof: {deals: 26460}
