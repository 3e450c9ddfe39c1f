version: 1
id: pvvle4wp
game: sheepshead
kind: rule
themes: [trump-order]
difficulty: medium
rating: 1130
question:
  ask: winning-cards
  rules: sheepshead
  contract: call-AS
  hands:
  - 8D QC JD 7C 10S 9C
  - 7D AS 9D JH KH 9H
  - JS 10D KS QS 9S AD
  - 7H 7S 10H 10C 8H AH
  - QD KD QH AC 8C 8S
  blind: KC JC
  declarer: 2
  bury: KC KS
  play: 10S AS 9S 7S 8S JH JS 10C QD
  traps: [trump-suit-goes-first]
