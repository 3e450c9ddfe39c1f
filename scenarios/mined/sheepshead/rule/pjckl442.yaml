version: 1
id: pjckl442
game: sheepshead
kind: rule
themes: [following-suit]
difficulty: medium
rating: 1030
question:
  ask: winning-cards
  rules: sheepshead
  contract: call-AH
  hands:
  - KC 10C 10S 8S JD AD
  - JC 9H 9S AS 7S 7H
  - QC 9C 9D JH AC 8H
  - AH 7C 10D QD QH KS
  - KH JS 8D KD 7D 10H
  blind: QS 8C
  declarer: 2
  bury: 9C 8C
  play: 8S 7S 9D KS KD 10H AD 7H 8H AH KC 9H AC 7C 7D KH 10S 9S JH
  traps: [trump-follows-its-suit]
