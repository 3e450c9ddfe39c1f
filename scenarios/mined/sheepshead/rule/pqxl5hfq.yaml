version: 1
id: pqxl5hfq
game: sheepshead
kind: rule
themes: [trump-order]
difficulty: easy
rating: 980
question:
  ask: winning-cards
  rules: sheepshead
  contract: call-AC
  hands:
  - 10S QS AD 10C JC 8H
  - 9H QH JH AH QC KH
  - JD 9C 9D JS KC 7C
  - 10D AS QD 8D 7S 7D
  - 9S KD KS AC 10H 7H
  blind: 8C 8S
  declarer: 1
  bury: 8S KH
  play: 10C 8C KC 10D AC AS KS 10S QH
  traps: [suit-before-rank]
