version: 1
id: pm7dtsjm
game: sheepshead
kind: rule
themes: [trump-order]
difficulty: easy
rating: 880
question:
  ask: winning-cards
  rules: sheepshead
  contract: call-AS
  hands:
  - 10S AH 7D 8C AD 10C
  - JS AC KS 7H QC AS
  - JH 9D 8S KH 9C 10H
  - 7C KC 9S JC QH 9H
  - 7S 8H KD QD QS JD
  blind: 8D 10D
  declarer: 4
  bury: 10D 8H
  play: 10S AS 8S 9S 7S QC 9D JC KD 7D JS JH QH QS
  traps: [sow-is-the-top-trump]
