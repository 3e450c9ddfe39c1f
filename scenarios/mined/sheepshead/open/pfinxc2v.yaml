version: 1
id: pfinxc2v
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
  - 10C 10S 8S KD 10H QS
  - 10D 8H 9C 7D QH 9D
  - 9H 7S KS JS QC QD
  - 7C JH JD KH JC AH
  - AC 9S AD 8D KC AS
  blind: 8C 7H
  declarer: 1
  bury: 8H 7H
  play: 10C 8C JS 7C AC 9H KH AD 10H 10D 8D KD 7D QD JD 7S JH
  target: 61
  proof:
    lines:
    - AS 8S QH 9C KS JC KC 10S AH 9S QS 9D QC
    - 9S 8S QH 9D QC JC KC QS KS AH AS 10S 9C
    - 9S 8S QH 9D QC JC AS QS KS AH KC 10S 9C
