version: 1
id: pjdqz6jn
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
  - 10D 10S JC 8S QS 8H
  - JH 9H 7C 10C AH AS
  - 10H KC 8D 7H QC 8C
  - JD AD KS JS 9C QH
  - AC 9D 7S KD KH 7D
  blind: QD 9S
  declarer: 3
  bury: KS 9S
  play: 8H 9H 7H AD KH JD 7D 10D JH 8D 10C 8C 9C AC JC 8S AS QC JS 7S
  seat: 0
  suit: gras
  proof: {deals: 20250}
