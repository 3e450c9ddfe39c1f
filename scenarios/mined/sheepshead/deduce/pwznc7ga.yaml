version: 1
id: pwznc7ga
game: sheepshead
kind: deduce
themes: [counting-trumps]
difficulty: easy
rating: 920
question:
  ask: trumps-left
  rules: sheepshead
  contract: call-AC
  hands:
  - AH 7S JH 10H KC AS
  - 10S 7H JS QH 8S 10C
  - 8H AC KH 10D JC 8D
  - 7D JD QD AD 9S 9H
  - 7C KD KS QC 8C 9D
  blind: 9C QS
  declarer: 3
  bury: 9S 9H
  play: KC 10C AC 9C 7C JC 7D KD JH QH 7H 8H AD QC AH 8C 7S 8S KH JD
  seat: 3
  proof: {deals: 1890}
