version: 1
id: pgijlthq
game: sheepshead
kind: rule
themes: [trump-order]
difficulty: easy
rating: 580
question:
  ask: who-takes-it
  rules: sheepshead
  contract: call-AS
  hands:
  - AD 8S 8C 7C QD 9D
  - 9C 9S 7H KH AS JS
  - 10S QH 7S JD KD 7D
  - 10D 8H KC AC AH 9H
  - JC 10H KS 10C QC 8D
  blind: JH QS
  declarer: 2
  bury: KD 10S
  play: 8S AS 7S 10D KS AC 10C 7C 9C 7D QS KC QC AD JS
  seat: 0
  traps: [sow-is-the-top-trump]
