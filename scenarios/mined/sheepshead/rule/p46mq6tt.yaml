version: 1
id: p46mq6tt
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
  - 7C 8H 7H JS 9H KH
  - 10C QS 9C 7S AH KD
  - 9S 8S KS 9D AC QD
  - 10H AS QC 10S 7D 10D
  - QH AD 8D KC 8C JC
  blind: JH JD
  declarer: 3
  bury: AS 10S
  play: 7H AH 9D 10H AD 8C 7C 10C AC
  traps: [trump-follows-its-suit]
