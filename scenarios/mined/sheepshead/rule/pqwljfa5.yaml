version: 1
id: pqwljfa5
game: sheepshead
kind: rule
themes: [settling-up]
difficulty: easy
rating: 800
question:
  ask: share
  rules: sheepshead
  contract: call-AC
  points: 87
  tricks: 4
  traps: [partners-share-equally]
origin:
  hands:
  - KC 8S 10S KS JS KD
  - 7D JH QH 10H 10C JC
  - QS KH 9S JD 8H 8D
  - QD 7S 7C 8C 9H 10D
  - AC QC 7H 9C 9D AH
  blind: AS AD
  declarer: 1
  bury: AS 10H
  play: KC 10C 8D 7C AC 9S 7S AH 8S AD JH JD 10D QC KD 9D JS 7D QS QD 8H 9H 7H KS JC QH KH 8C 9C 10S
