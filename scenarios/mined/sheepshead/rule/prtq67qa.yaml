version: 1
id: prtq67qa
game: sheepshead
kind: rule
themes: [following-suit]
difficulty: medium
rating: 1030
question:
  ask: winning-cards
  rules: sheepshead
  contract: call-AC
  hands:
  - 9C 10C JH 10H 7C 7H
  - JC KD 9H QH QS 9S
  - AC 9D 8D KH 8S 7D
  - 10S AD KC KS JS 10D
  - AH QD JD 7S AS 8H
  blind: QC 8C
  declarer: 1
  bury: 9S 9H
  play: 10C 8C AC KC JD AS 7C KD 8S
  traps: [trump-follows-its-suit]
