version: 1
id: pjscwgdx
game: sheepshead
kind: rule
themes: [trump-order]
difficulty: easy
rating: 980
question:
  ask: winning-cards
  rules: sheepshead
  contract: call-AC
  hands:
  - KH JD 8C 9D 7H AD
  - JS 9C KS 9H 7D 7S
  - AH QH 8H KC 9S 10S
  - 10C 8S AC 8D JC JH
  - QC 10H QS 7C AS 10D
  blind: KD QD
  declarer: 4
  bury: AS 10H
  play: 8C 9C KC AC 7C JC QS 9D 7D QH QC JD JS 8H 8D QD AD 9H 9S
  traps: [suit-before-rank]
