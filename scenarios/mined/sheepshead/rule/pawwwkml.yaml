version: 1
id: pawwwkml
game: sheepshead
kind: rule
themes: [following-suit]
difficulty: easy
rating: 850
question:
  ask: legal-cards
  rules: sheepshead
  contract: call-AC
  hands:
  - 8C JH AH 10D JC 10C
  - AC 8S KS 10H JD KD
  - QH QS AS 8D 10S 7C
  - 9D 9C 9H 9S QC KH
  - QD JS 7H 8H AD 7D
  blind: 7S KC
  declarer: 2
  bury: KC 10S
  play: 10C AC 7C 9C AD 7H
  traps: [trump-follows-its-suit]
