version: 1
id: pzguozyg
game: sheepshead
kind: deduce
themes: [reading-voids]
difficulty: easy
rating: 910
question:
  ask: sure-voids
  rules: sheepshead
  contract: call-AH
  hands:
  - AH JH 7S 7C JC 9H
  - 10S 8C 10C 9S QH AD
  - 10H JS KH QC AS AC
  - JD 7H KC QD KD QS
  - 9D 8S 8H 10D 8D KS
  blind: 9C 7D
  declarer: 3
  bury: KC 9C
  play: JC AD QC 7D 10D KH 7H 8H AH QH 9S AS KD 8S 7S QS 8D JH 8C JS
  seat: 3
  suit: herz
  proof: {deals: 900}
