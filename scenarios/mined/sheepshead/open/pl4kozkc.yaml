version: 1
id: pl4kozkc
game: sheepshead
kind: open
themes: [overtaking-a-friend]
difficulty: medium
rating: 1390
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AS
  hands:
  - 8C 7H 10H 7S QD 7D
  - 10C JC KH AH QS AS
  - AC 9S 8D 10S 9H 8H
  - QH 10D JH 9C 9D KD
  - JS QC AD KC JD KS
  blind: 8S 7C
  declarer: 3
  bury: 9C 7C
  play: 7S AS 10S 8S KS QS 8D 9D JD 7D JC 9S
  target: 61
  proof:
    lines:
    - QH QC QD KC 8C 10C AC JH KD AD 10H KH 8H JS 7H AH 9H 10D
    - QH QC QD KC 8C 10C AC 10D KD AD 7H KH 8H JS 10H AH 9H JH
    - QH QC QD KC 8C 10C AC KD JH JS 10H KH 8H AD 7H AH 9H 10D
    - JH AD QD 7H AH 8H KD KC QH QC 10H KH AC JS 8C 10C 9H 10D
    - 10D AD QD 7H AH 8H QH QC JS 10H KH AC JH KC 8C 10C 9H KD
    - KD AD QD 7H AH 8H QH KC JH JS 8C KH AC QC 10H 10C 9H 10D
