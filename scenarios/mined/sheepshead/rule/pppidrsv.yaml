version: 1
id: pppidrsv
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
  - 9D 10C QD JS KC 9S
  - KD QS 10H 8C AS 7C
  - QH AH KS 8S AD 7H
  - JH 7D KH QC 10S 8H
  - AC 10D 8D JC JD 7S
  blind: 9H 9C
  declarer: 4
  bury: 9C 9H
  play: 9S AS 8S 10S 7S QS AD QC 8D 9D 8H 10D JS 10H AH KC 7C 7H 7D
  traps: [trump-follows-its-suit]
