version: 1
id: p2qcclnz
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
  - QD JC JH AC 9S KH
  - 7S JD 7H 9D KD 8H
  - QS 8S QH 9C 8D 10C
  - 9H 7D JS 8C AD 10D
  - KC KS QC AH 7C AS
  blind: 10H 10S
  declarer: 2
  bury: 10C 10H
  play: QD 9D
  traps: [only-diamonds-are-trump]
