version: 1
id: pxezdvql
game: sheepshead
kind: open
themes: [holding-back]
difficulty: medium
rating: 1020
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AC
  hands:
  - QD 7H 8D 8S AD 10H
  - KC KH AC JH 10S KS
  - 9C JC QS JS 7C QH
  - KD JD 7D 9H QC AH
  - 7S 9S 8C 9D 10D AS
  blind: 8H 10C
  declarer: 2
  bury: 10C 8H
  play: 8S 10S JS QC AS AH 8C 7H KH JC QS 7D 9D 8D JH QH KD 10D
  target: 61
  proof:
    lines:
    - QD KS 7C 9H 7S AD AC 10H KC 9C JD 9S
    - QD KS 7C 9H 7S 10H AC KC 9C JD 9S AD
    - AD KS 7C JD 7S 10H AC 9H 9S QD KC 9C
