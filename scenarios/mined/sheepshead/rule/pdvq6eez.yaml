version: 1
id: pdvq6eez
game: sheepshead
kind: rule
themes: [settling-up]
difficulty: easy
rating: 800
question:
  ask: share
  rules: sheepshead
  contract: call-AS
  points: 60
  tricks: 3
  traps: [partners-share-equally]
origin:
  hands:
  - KD KH JH 9C QH 8C
  - AC 8S 10C 10D QC JC
  - 9H KC JD AS 9D 7C
  - 7S 7H 8H 10S 8D 10H
  - KS AH AD QS JS 9S
  blind: QD 7D
  declarer: 4
  bury: KS AH
  play: KH QC 9H 10H 7D 8S AS 7S 9S KD 8C 10C KC 8D AD QS JH JC 9D 7H QD QH 10D JD 10S 9C AC 7C 8H JS
