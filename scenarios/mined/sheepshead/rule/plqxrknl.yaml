version: 1
id: plqxrknl
game: sheepshead
kind: rule
themes: [settling-up]
difficulty: easy
rating: 800
question:
  ask: share
  rules: sheepshead
  contract: call-AH
  points: 79
  tricks: 4
  traps: [partners-share-equally]
origin:
  hands:
  - JH QH 7D 9C 7C 7H
  - QC 9H 10C QS 10D KC
  - 8H QD AC AH 8D 9D
  - 9S AD KS KD JD JS
  - AS 8S JC 10S 7S KH
  blind: 10H 8C
  declarer: 1
  bury: 10C 10H
  play: 7H 9H AH AD KH 9S 7S 7D 10D AC QC 8D JD JC JH 8C 8H KD AS 7C KS 8S 9C KC 9D QD JS 10S QH QS
