version: 1
id: p735aq3i
game: sheepshead
kind: rule
themes: [trump-order]
difficulty: easy
rating: 580
question:
  ask: who-takes-it
  rules: sheepshead
  contract: alone
  hands:
  - KS 7S 9S 8D AH 8S
  - 10H QS JS KD AS QC
  - 9H 10S JD 7H AD QD
  - JC AC 9C 7C 8H 8C
  - QH 10C 9D KH KC 7D
  blind: JH 10D
  declarer: 1
  bury: AS 10H
  play: AH QS 7H 8H KH QC JD JC 7D 8D JH AD AC QH KS
  seat: 0
  traps: [sow-is-the-top-trump]
