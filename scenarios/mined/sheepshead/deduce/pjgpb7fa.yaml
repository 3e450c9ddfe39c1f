version: 1
id: pjgpb7fa
game: sheepshead
kind: deduce
themes: [placing-cards]
difficulty: easy
rating: 920
question:
  ask: who-holds
  rules: sheepshead
  contract: call-AC
  hands:
  - 7H AC 8D AH JH 9H
  - 7D 10S KC KS 8H 9D
  - 7S 10H KH JD QD 8C
  - AS QC JC 7C 8S QS
  - AD 9S 10C 10D JS QH
  blind: KD 9C
  declarer: 3
  bury: AS 8S
  play: JH 7D JD JC QH 10C AC KC 8C 7C 8D 9D QD QS JS QC 10D AH 8H 7S
  seat: 3
  card: AD
  proof: {deals: 630}
