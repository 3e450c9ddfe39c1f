version: 1
id: pu2yfra3
game: sheepshead
kind: rule
themes: [settling-up]
difficulty: easy
rating: 800
question:
  ask: share
  rules: sheepshead
  contract: call-AS
  points: 92
  tricks: 4
  traps: [partners-share-equally]
origin:
  hands:
  - 9S JC 9D 9H AH QH
  - 10S AS 7D JD 8D JS
  - 7H 7S KH 9C 10D KS
  - JH QS 10C 7C 8C KD
  - QC 10H 8H AC QD AD
  blind: 8S KC
  declarer: 4
  bury: 10H 8H
  play: 9S AS 7S KD 8S 7C KC 9D JD 9C JS 10D JH QC JC QD QH 7D KS QS 8C AC 9H 10S 7H AD AH 8D KH 10C
