version: 1
id: pu2nk3o7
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
  - 8D AH 10C 10S JC JD
  - KS 9D KC QS JH 8C
  - 9S QD KD AS QC 8H
  - KH 7C AD 8S 7H AC
  - 10H 9C 10D JS 7D 7S
  blind: QH 9H
  declarer: 2
  bury: AS 9S
  play: JC 9D KD AD 7D JD JH QD 8S JS QC 7C 10D 8D QS 8H 7H 10H
  seat: 1
  card: AH
  proof: {deals: 90720}
