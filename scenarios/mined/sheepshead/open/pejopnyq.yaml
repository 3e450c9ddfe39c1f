version: 1
id: pejopnyq
game: sheepshead
kind: open
themes: [winning-low]
difficulty: medium
rating: 1020
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AS
  hands:
  - AD AH AC JH 9H 9D
  - 10S AS 10D KS 8D 10C
  - KH JD 7C 8H JS 10H
  - 7S 7D QD KD 8S QC
  - 8C QH JC 7H KC QS
  blind: 9S 9C
  declarer: 3
  bury: 9C 9S
  play: AC 10C 7C KD 8C QC JC 9D 10D JD 7D QH AD 8D JS 7H
  target: 61
  proof:
    lines:
    - AH 10S 8H QD 7S KC JH AS 10H 9H KS KH 8S QS
    - 9H 10S 8H QD 7S KC JH AS 10H AH KS KH 8S QS
    - 9H 10S 8H QD 7S KC AH AS KH KS 10H 8S QS JH
