version: 1
id: pd22whdu
game: sheepshead
kind: rule
themes: [the-called-card]
difficulty: medium
rating: 1250
question:
  ask: legal-cards
  rules: sheepshead
  contract: call-AC
  hands:
  - 9S 8D KD KS 8H JH
  - 10C AS 10H 9D 10D QH
  - 8S AC 8C 7C JS KC
  - JC JD 9H AD AH KH
  - 7S QC QD 7D 9C QS
  blind: 7H 10S
  declarer: 4
  bury: 10S 7S
  play: 8H 10H JS 9H 7H
  traps: [partner-may-run-away]
