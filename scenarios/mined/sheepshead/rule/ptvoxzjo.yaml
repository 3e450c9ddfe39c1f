version: 1
id: ptvoxzjo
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
  - QD 7C KH 7S QH 9H
  - JC 9C 10C 10D AS 8H
  - JD AC 10H 8S 8D 7D
  - KC 9D KS QC AH 9S
  - 7H KD JH 8C JS QS
  blind: AD 10S
  declarer: 4
  bury: 10S 7H
  play: 7C 10C AC KC 8C JD 9D JH QD 10D 7S AS 8S 9S
  traps: [trump-follows-its-suit]
