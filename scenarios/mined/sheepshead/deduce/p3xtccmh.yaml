version: 1
id: p3xtccmh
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
  - 8D KS 7D JC AC 10S
  - 7H AD KH AS 9H 9S
  - 7C QC QS 10C 10D QD
  - 8S 7S 8C JS KC 8H
  - 9C KD QH 9D JD JH
  blind: AH 10H
  declarer: 2
  bury: 10C 10H
  play: JC AD QS JS 9D QC 8H KD 7D 9S QD 7S QH 8D AS JH KS KH 10D KC
  seat: 2
  card: JD
  proof: {deals: 630}
