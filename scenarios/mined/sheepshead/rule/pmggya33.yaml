version: 1
id: pmggya33
game: sheepshead
kind: rule
themes: [trump-order]
difficulty: easy
rating: 680
question:
  ask: who-takes-it
  rules: sheepshead
  contract: alone
  hands:
  - KH JC KC 7H 7C AH
  - AC QD AS JD 8C AD
  - KS 7S QS 7D KD 9C
  - 10D QH JS 8H JH 10H
  - 9S 9H 8S 10S 9D 10C
  blind: 8D QC
  declarer: 3
  bury: 10H 8H
  play: AH 8C 9C 10D 9H QC 9D JC JD 7D JH 10C KC QD KD
  seat: 2
  traps: [suit-before-rank]
