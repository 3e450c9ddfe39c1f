version: 1
id: pccab7s6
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
  - KH 7S KS 7D 10S 8S
  - 7H AC 10D 10H 8D AS
  - 9H 9D AD KC 7C QD
  - JC JH QS 10C KD 8C
  - 9C AH JS 9S QC 8H
  blind: QH JD
  declarer: 3
  bury: 10C 8C
  play: 7S AS 9H KD 9S QS QC 7D 10D AD
  seat: 0
  traps: [sow-is-the-top-trump]
