version: 1
id: p3sm6cet
game: sheepshead
kind: rule
themes: [trump-order]
difficulty: easy
rating: 880
question:
  ask: winning-cards
  rules: sheepshead
  contract: call-AC
  hands:
  - JD KH 7H 10H 10C 7D
  - 7C AD 9S 8H AH JS
  - KD 9D QH 9H JH KS
  - QS QC 10D 8D 7S 9C
  - AC AS KC JC 8S 10S
  blind: QD 8C
  declarer: 2
  bury: KS 9H
  play: 10C 7C 8C 9C AC JC 7D JS 9D 8D AS JD 9S JH 7S QD QS 8S 10H
  traps: [sow-is-the-top-trump]
