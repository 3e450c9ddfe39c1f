version: 1
id: p4cxjz36
game: sheepshead
kind: rule
themes: [trump-order]
difficulty: easy
rating: 940
question:
  ask: who-takes-it
  rules: sheepshead
  contract: alone
  hands:
  - JH 8H QH QC 8D 9H
  - 9D JC 8S KS 9C JD
  - 9S 7S 10D 7H QD AH
  - 10S KC AD 7D 10C 7C
  - AC KH 8C AS QS 10H
  blind: KD JS
  declarer: 0
  bury: 9H 8H
  play: QC 9D 10D 7D QS QH JD QD AD 8C
  seat: 1
  traps: [trump-suit-goes-first]
