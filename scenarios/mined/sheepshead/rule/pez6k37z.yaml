version: 1
id: pez6k37z
game: sheepshead
kind: rule
themes: [following-suit]
difficulty: medium
rating: 1030
question:
  ask: winning-cards
  rules: sheepshead
  contract: call-AH
  hands:
  - 8D 7S 9D 9C 9S 10H
  - KC 8H KH 10S 7D 8C
  - 7C JH JS 9H 10D JD
  - 10C QC QS AC 8S QH
  - AH KS AD JC KD QD
  blind: AS 7H
  declarer: 3
  bury: AC 10C
  play: 10H 8H 9H 7H AH QD 8D 7D JD QH QC AD 9D 8C JH AS KS 7S 10S
  traps: [trump-follows-its-suit]
