version: 1
id: pgcg7rcq
game: sheepshead
kind: rule
themes: [under-and-ten]
difficulty: hard
rating: 1400
question:
  ask: legal-cards
  rules: sheepshead
  contract: call-AS
  hands:
  - 10S JS 9H KC JC 10H
  - QD 10D QC KD AD 9D
  - QS JD 8H 7C 9C 8C
  - QH 8D AH AS KS JH
  - 7H 9S KH 10C 7S 8S
  blind: AC 7D
  declarer: 1
  bury: AD AC
  under: 7D
  play: 10S
  traps: [under-card-keeps-its-suit]
