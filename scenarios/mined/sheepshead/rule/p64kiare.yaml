version: 1
id: p64kiare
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
  - KS QD 7D 10D 8C 9S
  - JH 8S 10H 8D 9C AD
  - KC KD 8H 10S 9H QS
  - QH JC JS 10C KH AS
  - JD QC 7S 9D AH AC
  blind: 7H 7C
  declarer: 4
  bury: AC 7C
  play: 9S 8S 10S AS 7S QH QC 7D 8D KD 9D 10D AD QS
  traps: [suit-before-rank]
