version: 1
id: p7dvmumu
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
  - QS QH QD 10H 8C AS
  - KH JC 9D KD QC 7D
  - KC 10S AD 8H 8D AC
  - 8S 9S 7S 7C JH KS
  - JD 9H AH 10D 10C 9C
  blind: JS 7H
  declarer: 0
  bury: 10H 7H
  play: QS QC
  traps: [only-diamonds-are-trump]
