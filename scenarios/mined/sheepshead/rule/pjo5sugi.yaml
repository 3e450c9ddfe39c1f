version: 1
id: pjo5sugi
game: sheepshead
kind: rule
themes: [trump-order]
difficulty: easy
rating: 980
question:
  ask: winning-cards
  rules: sheepshead
  contract: call-AS
  hands:
  - AH JD 10H 8H QH 9C
  - QC KH 8D AC JS JC
  - 9H 7D 7H QD 7C AS
  - KD QS 8S KC 9S 10D
  - 7S AD 10C 9D 8C 10S
  blind: KS JH
  declarer: 1
  bury: AC KH
  play: AH JH 7H QS 10S 8S 7S JD KS AS 10H QC 9H 9S 8C JS 7D 10D 9D
  traps: [suit-before-rank]
