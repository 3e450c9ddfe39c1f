version: 1
id: pvihroww
game: sheepshead
kind: rule
themes: [settling-up]
difficulty: easy
rating: 800
question:
  ask: share
  rules: sheepshead
  contract: call-AH
  points: 99
  tricks: 5
  traps: [partners-share-equally]
origin:
  hands:
  - 7C 7H 10S KC 8S 8H
  - 9H AS KD QH 10D AD
  - AH JH 9D 8C 9C QS
  - 7S 7D 9S JC QD AC
  - JS 10H 8D 10C KH KS
  blind: QC JD
  declarer: 1
  bury: AD AS
  play: 7H 9H AH 7D 10H AC 10C 7C 10D 8C QC 9D JC 8D 8H JD QS QD JS 8S JH 7S KS KC KD 9C 9S KH 10S QH
