version: 1
id: pofjljfz
game: sheepshead
kind: deduce
themes: [finding-the-partner]
difficulty: easy
rating: 920
question:
  ask: who-holds
  rules: sheepshead
  contract: call-AH
  hands:
  - 7D 8D JS AD 9D 8H
  - QC AH AS JH 9C KD
  - 8C 10H QS KH 10C QD
  - 7C KS 7H AC 10D 9S
  - JC QH JD KC 9H 8S
  blind: 7S 10S
  declarer: 0
  bury: 10S 7S
  play: 7D QC QD 10D JD JH QS 7H QH 8D KH 7C 9H
  seat: 0
  card: AH
  proof: {deals: 141120}
