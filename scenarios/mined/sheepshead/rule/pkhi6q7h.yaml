version: 1
id: pkhi6q7h
game: sheepshead
kind: rule
themes: [settling-up]
difficulty: easy
rating: 800
question:
  ask: share
  rules: sheepshead
  contract: call-AH
  points: 93
  tricks: 4
  traps: [partners-share-equally]
origin:
  hands:
  - 7D 10D QS JS 8C 8H
  - KD 8S 9C KS KH AD
  - JC 7H 10H 7S 9S 8D
  - KC 10C QH QC 10S AS
  - JD QD AH JH 9D 7C
  blind: 9H AC
  declarer: 0
  bury: AC 8C
  play: JS AD 8D QH 9D AS JD QS 8S 7S 7D KD JC QC JH 10S QD 8H KS 9S 7C 10D 9C 7H KC 9H KH 10H 10C AH
