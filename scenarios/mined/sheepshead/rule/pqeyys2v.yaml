version: 1
id: pqeyys2v
game: sheepshead
kind: rule
themes: [settling-up]
difficulty: easy
rating: 800
question:
  ask: share
  rules: sheepshead
  contract: call-AS
  points: 66
  tricks: 4
  traps: [partners-share-equally]
origin:
  hands:
  - 7S AS AD AC 7C 7D
  - QC KS 8D JS QH JC
  - 10C KC JH 10S 8H 10D
  - 9S 9H QD 7H QS 9C
  - JD 9D AH 8C KD 10H
  blind: 8S KH
  declarer: 1
  bury: KS KH
  play: 7D QC JH QD 9D QH 10D QS KD AD 9S JD AS 8S 10S AH 7S 8D 8H 7H JC KC 9H 8C AC JS 10C 9C 10H 7C
