version: 1
id: p4j4cjan
game: sheepshead
kind: rule
themes: [trump-order]
difficulty: easy
rating: 680
question:
  ask: who-takes-it
  rules: sheepshead
  contract: call-AH
  hands:
  - 8C 10C AH 7C 9C KC
  - 9H 10S 9S AC KH QD
  - JS AS QH JD AD 10H
  - 8S JC QS 9D JH 7S
  - 10D 7D 8D KS QC KD
  blind: 8H 7H
  declarer: 2
  bury: AS 10H
  play: 7C AC AD JH 10D 7S KS 10C 10S JD JS JC 7D 8C QD
  seat: 2
  traps: [suit-before-rank]
