version: 1
id: pdhgkcx5
game: sheepshead
kind: rule
themes: [under-and-ten]
difficulty: hard
rating: 1400
question:
  ask: legal-cards
  rules: sheepshead
  contract: call-AC
  hands:
  - JD 9C 7C 8C KS 8H
  - KD AS 9H QS JC AH
  - KC AC QH 7D QD AD
  - 9S 8S 10H 7H 10C 10S
  - 9D 8D JH QC KH 10D
  blind: 7S JS
  declarer: 1
  bury: AS 7S
  under: 9H
  play: 7C
  traps: [under-card-keeps-its-suit]
