version: 1
id: pds67q5c
game: sheepshead
kind: rule
themes: [trump-order]
difficulty: easy
rating: 880
question:
  ask: winning-cards
  rules: sheepshead
  contract: call-AH
  hands:
  - 7S KH 9C JS 7D 10D
  - AD 8D AS QC 9D 9H
  - 10C KS JC QH 8S 7C
  - 10S AH JH QD 8H KD
  - 8C KC JD 10H 7H QS
  blind: AC 9S
  declarer: 1
  bury: AC 9S
  play: KH 9H JC AH 10H 8S 10S QS 7S AS 8C 9C AD 7C
  traps: [sow-is-the-top-trump]
