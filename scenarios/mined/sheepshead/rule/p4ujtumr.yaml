version: 1
id: p4ujtumr
game: sheepshead
kind: rule
themes: [settling-up]
difficulty: easy
rating: 800
question:
  ask: share
  rules: sheepshead
  contract: call-AS
  points: 88
  tricks: 4
  traps: [partners-share-equally]
origin:
  hands:
  - KC KD KS 8D KH 8S
  - 8C 7S QC 7H 7C 10S
  - 8H QH 10H 7D JH AH
  - QS 9S QD AD 9H JS
  - 9C 10C AC 9D JD AS
  blind: 10D JC
  declarer: 3
  bury: AD 9H
  play: 8S 10S 7D 9S AS AH QD AC KH 7H JS 9D KD QC JH 7C 8H 10D 10C KC QS JD 8D 7S QH JC 9C KS 8C 10H
