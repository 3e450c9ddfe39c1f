version: 1
id: pzoxg4kh
game: sheepshead
kind: rule
themes: [following-suit]
difficulty: easy
rating: 750
question:
  ask: legal-cards
  rules: sheepshead
  contract: call-AC
  hands:
  - QS 10S KD AC AH 8S
  - AD 10C KC KH JC QH
  - 10D 7D QC 9D 7S JS
  - 9H AS 7C QD 8D KS
  - 8C 7H JD JH 9S 10H
  blind: 9C 8H
  declarer: 2
  bury: 7S 8H
  play: QS AD
  traps: [only-diamonds-are-trump]
