version: 1
id: p3yqfq5t
game: sheepshead
kind: deduce
themes: [reading-voids]
difficulty: easy
rating: 910
question:
  ask: sure-voids
  rules: sheepshead
  contract: call-AS
  hands:
  - 9C AH KS QS 10D 9H
  - JC 8C AS QC 9S KH
  - 7S 7H 8H 8D AD 8S
  - JD 7D QD KD 9D JH
  - JS KC 10C 10H QH 7C
  blind: AC 10S
  declarer: 3
  bury: KD AC
  play: KS AS 7S 10S JS 7C 9C 8C 8S 7D JD QH 10D QC 8D JC AD 9D 10H QS
  seat: 0
  suit: gras
  proof: {deals: 9180}
