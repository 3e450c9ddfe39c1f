version: 1
id: piwset24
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
  - JS QH 9S 8S 9H 7C
  - 7D 10C 10S AH 10H 9C
  - 7H 8D KD 7S 8H AC
  - 8C 9D KH QS 10D JH
  - KS QD AD AS QC JC
  blind: KC JD
  declarer: 3
  bury: KC KH
  play: 7C 10C AC 8C AD AS 8S 10S 7S 10D JD JC JS 7D 8D KS 9S 9C KD
  traps: [trump-follows-its-suit]
