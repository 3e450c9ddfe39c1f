version: 1
id: pj6toirm
game: sheepshead
kind: deduce
themes: [counting-trumps]
difficulty: easy
rating: 920
question:
  ask: trumps-left
  rules: sheepshead
  contract: alone
  hands:
  - 8D 9H 10H KS JC AD
  - 7S 7C AH 9C JS AC
  - JD QD JH 8S QS QC
  - 9S KH 9D KC 10C 10S
  - KD 7H 7D 8C QH AS
  blind: 10D 8H
  declarer: 2
  bury: 8S 8H
  play: KS 7S 10D 9S AS QC 9D 7D 8D JS QS KH KD JC 7C
  seat: 2
  proof: {deals: 84000}
