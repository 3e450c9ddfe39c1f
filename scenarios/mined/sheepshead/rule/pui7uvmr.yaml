version: 1
id: pui7uvmr
game: sheepshead
kind: rule
themes: [trump-order]
difficulty: easy
rating: 830
question:
  ask: who-takes-it
  rules: sheepshead
  contract: alone
  hands:
  - 7C AD 10D 8C 8D 9C
  - AS QH 8H QS QC JD
  - 10H AC 8S 9H KC QD
  - KD KH 10C 9D 7D JC
  - AH 7S 10S JS 7H KS
  blind: 9S JH
  declarer: 1
  bury: 9S 8H
  play: 7C JD AC 10C JS AH 8C JH 9H KH QC QD 7D 7H 8D
  seat: 2
  traps: [trump-suit-goes-first]
