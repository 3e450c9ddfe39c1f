version: 1
id: prpjw7ur
game: sheepshead
kind: rule
themes: [settling-up]
difficulty: easy
rating: 800
question:
  ask: share
  rules: sheepshead
  contract: call-AS
  points: 120
  tricks: 6
  traps: [partners-share-equally]
origin:
  hands:
  - 7H 7D 9H 9S 8C 10C
  - 8D QS JH 8H AC QD
  - KH 10S JS KS 10D AH
  - 10H KD AD JD AS QC
  - 7C QH 9C KC 7S JC
  blind: 9D 8S
  declarer: 1
  bury: AC 8H
  play: 9S 8S 10S AS 7S QC JC 7D 8D JS JD QH 10C QS 10D QD KS AD 7C 8C JH KH KD 9C 7H 9D AH 10H KC 9H
