version: 1
id: p5r5sy6t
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
  - KC KS 9H 8H JS KD
  - QC 10C 7C AD AH 7S
  - JH 8S QH JC 10S 9D
  - 7D JD 7H QD 9C 10D
  - AC QS 8D AS 8C KH
  blind: 9S 10H
  declarer: 2
  bury: 10S 10H
  play: KS 7S 8S 10D AS 9C AC KC 7C
  traps: [trump-follows-its-suit]
