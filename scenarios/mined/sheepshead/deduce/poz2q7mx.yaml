version: 1
id: poz2q7mx
game: sheepshead
kind: deduce
themes: [reading-voids]
difficulty: medium
rating: 1000
question:
  ask: sure-voids
  rules: sheepshead
  contract: call-AC
  hands:
  - 7H 9D 8S JC 8H QH
  - KD 7C KS 10D 10C QC
  - KC AC AH AS JD 9S
  - 8D 9C QD 9H JH JS
  - 8C 10H KH 7D 10S 7S
  blind: QS AD
  declarer: 3
  bury: AD 9H
  play: 7H KD AH JH KH JS 7D 9D 10D JD QD 10S QH QC 9S 7C AC 9C 8C JC
  seat: 4
  suit: herz
  proof: {deals: 14148}
