version: 1
id: phq4okdv
game: sheepshead
kind: rule
themes: [following-suit]
difficulty: medium
rating: 1030
question:
  ask: winning-cards
  rules: sheepshead
  contract: call-AS
  hands:
  - AD 7D JC 10H QH QD
  - 7H JS 8H AS 8D AC
  - KC 9H JD 9S QS KD
  - KS QC 10C 10S KH 8C
  - 9D 7C AH 10D 8S 9C
  blind: 7S JH
  declarer: 0
  bury: AD 10H
  play: JH 8D KD QC 10D 10S 8S 7S AS 9S JS JD 8C 9D 7D AC KC 10C 7C
  traps: [trump-follows-its-suit]
