version: 1
id: pszzogij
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
  - AH JH 9D JS 9H 10C
  - JD 8C 7C 8D 7H KD
  - AS KS 7S KC 7D 8H
  - JC QD QS AC KH QH
  - 9C 10S QC AD 8S 9S
  blind: 10D 10H
  declarer: 3
  bury: AC 10H
  play: JS 8D 7D 10D QC 9C 10C 7C KC JC QS AD 9D JD 8H QH 8S JH KD 7S
  seat: 1
  suit: eichel
  proof: {deals: 20520}
