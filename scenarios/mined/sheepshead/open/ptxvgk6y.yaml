version: 1
id: ptxvgk6y
game: sheepshead
kind: open
themes: [forcing]
difficulty: medium
rating: 1390
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AC
  hands:
  - QS QD AD 9C JS 7H
  - 8H QC 7S JD 8D 8C
  - AH KH 8S 10D KD 9D
  - KS 10H 9H 7C QH 10S
  - AC 9S KC JH 10C 7D
  blind: JC AS
  declarer: 0
  bury: AS 7H
  play: JS 8D 10D QH 7D 7C AC 9C 8C KD
  target: 61
  proof:
    lines:
    - 9D 9H JH QD JD JC QC AH 10S 9S 7S 8S KS 10C AD QS 8H KH 10H KC
    - 8S 10S 9S AD 7S QS JD 9D 9H JH JC QC AH 10H KC 8H KH KS 10C QD
    - 8S 10S 9S AD 7S QS JD 9D 9H JH JC QC KH 10H KC 8H AH KS 10C QD
    - AH 9H JH QD 8H QS JD 9D KS 10C JC QC KH 10S 9S 7S 8S 10H KC AD
    - KH 9H KC AD 8H QS JD 9D KS JH JC QC AH 10S 9S 7S 8S 10H 10C QD
