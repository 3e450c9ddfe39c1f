version: 1
id: pbxj6mnd
game: sheepshead
kind: rule
themes: [settling-up]
difficulty: easy
rating: 800
question:
  ask: share
  rules: sheepshead
  contract: call-AC
  points: 42
  tricks: 2
  traps: [partners-share-equally]
origin:
  hands:
  - AC 7H 9D JH 7C 8S
  - 9H 10S 10D 10H JC AD
  - QD KD JD AH 8D 8C
  - QH 9C QS 7D KH 7S
  - KS QC 10C JS KC AS
  blind: 8H 9S
  declarer: 2
  bury: 9S 8H
  play: JH 10D 8D QH JS 9C 10C AC AD 8C 9H AH KH QC 7H AS 8S 10S KD 7S JD QS KC 9D JC 7D KS 7C 10H QD
