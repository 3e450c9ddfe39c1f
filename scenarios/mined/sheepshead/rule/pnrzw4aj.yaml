version: 1
id: pnrzw4aj
game: sheepshead
kind: rule
themes: [settling-up]
difficulty: easy
rating: 800
question:
  ask: share
  rules: sheepshead
  contract: call-AC
  points: 78
  tricks: 4
  traps: [partners-share-equally]
origin:
  hands:
  - 8H 10H 7H 10D JC KD
  - AH QD 8C AC 7C 9D
  - 9C AD KH QH JD 7D
  - 9H JS AS 10C KS 10S
  - 8S 7S JH QC 8D 9S
  blind: QS KC
  declarer: 2
  bury: KC KH
  play: 7H AH AD 9H JH 7S 8H 7C 7D KS QS JS QC 10D 9D 8S KD 8C JD 10S QH 10C 8D JC QD 9C AS 9S 10H AC
