version: 1
id: pbtku55k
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
  - KC JC JH 7S 8H 9H
  - KS QH 8S KH KD 8C
  - 9D 10C 9S 10D 7D AH
  - 7C 10H JD AC 8D QC
  - 9C 10S QD AD AS JS
  blind: 7H QS
  declarer: 3
  bury: 7C 10H
  play: 8H KH AH 7H AD AS 7S 8S 9S
  traps: [trump-follows-its-suit]
