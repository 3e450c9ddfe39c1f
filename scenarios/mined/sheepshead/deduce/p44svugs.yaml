version: 1
id: p44svugs
game: sheepshead
kind: deduce
themes: [reading-voids]
difficulty: medium
rating: 1000
question:
  ask: sure-voids
  rules: sheepshead
  contract: call-AH
  hands:
  - 7H 9S 8D KH QH JH
  - JD 7S 9C 8C AC JS
  - AH KC 7C AD 10D 9H
  - KD JC 8S 8H QC QS
  - 10H QD 10C KS 9D 7D
  blind: 10S AS
  declarer: 3
  bury: 10S 8S
  play: 7H JD AH 8H 10H AC 7C QC 10C 9S QS 7D 8D JS AD KD 9D JH 7S 10D
  seat: 1
  suit: eichel
  proof: {deals: 68040}
