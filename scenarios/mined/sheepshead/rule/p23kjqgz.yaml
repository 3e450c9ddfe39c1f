version: 1
id: p23kjqgz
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
  - 8D KD 7D JD 10H 8H
  - 10C AD 9D 8S AS JS
  - AC KS 7C 9S 7S 10S
  - JH 10D QS QC KH JC
  - QD 8C 9C KC AH 9H
  blind: 7H QH
  declarer: 3
  bury: KH 7H
  play: 8H AD 10S JH 9H
  seat: 4
  traps: [sow-is-the-top-trump]
