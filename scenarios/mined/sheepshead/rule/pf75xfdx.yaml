version: 1
id: pf75xfdx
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
  - 7C KD 10H QS 10S KC
  - AD 9S QC 9D JS AH
  - 9C 8S 7D 9H 8H QH
  - 10C KH KS 7H JH 8D
  - 7S JD AS JC 8C AC
  blind: 10D QD
  declarer: 1
  bury: AD AH
  play: 10S 9S 8S KS AS JC KD 9D QH 8D 9C 10C AC 7C
  traps: [trump-follows-its-suit]
