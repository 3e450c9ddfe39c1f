version: 1
id: pyuvvsdt
game: sheepshead
kind: rule
themes: [settling-up]
difficulty: easy
rating: 800
question:
  ask: share
  rules: sheepshead
  contract: call-AH
  points: 95
  tricks: 4
  traps: [partners-share-equally]
origin:
  hands:
  - 10D AS JD AH JH 8S
  - 10H QC AC 7H 9S 7D
  - KC 9D KH QD KD 8H
  - AD JC QS 8C QH 9H
  - 7S JS 10C KS 9C 10S
  blind: 8D 7C
  declarer: 3
  bury: 8C 7C
  play: JH 7D 9D 8D JS 7S AS 9S KD AD QS 10C JD QC QD 7H 8H 9H 9C AH 10D 10H KH QH KS JC 10S 8S AC KC
