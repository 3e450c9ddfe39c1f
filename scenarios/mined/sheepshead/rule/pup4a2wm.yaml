version: 1
id: pup4a2wm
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
  - QH JS 9H AD KH 10S
  - KD JH QC AS 10D 7H
  - 7D 10C 8S AH JD 8H
  - 9C QD QS 10H 8C 9D
  - JC 9S 8D 7S KS AC
  blind: KC 7C
  declarer: 1
  bury: KC 7C
  play: 9H 7H AH 10H 8D AC QH QC 10C 8C KD 7D 9D JC
  traps: [sow-is-the-top-trump]
