version: 1
id: pi6e7j2n
game: sheepshead
kind: rule
themes: [settling-up]
difficulty: easy
rating: 800
question:
  ask: share
  rules: sheepshead
  contract: call-AH
  points: 64
  tricks: 3
  traps: [partners-share-equally]
origin:
  hands:
  - 8S QH QD 8H 8C JC
  - 8D 9S 9D 9C AH 7C
  - 10C JS QS KD KC AC
  - KH 10D 9H 7D KS 10S
  - QC 10H 7H AD JD AS
  blind: 7S JH
  declarer: 4
  bury: 7S 10H
  play: 8H AH KD KH 7H AC 9H AD 8C 7C QC JC 8D JS 7D JD QD 9D QS 10D 10C KS JH QH 9C 8S 9S KC 10S AS
