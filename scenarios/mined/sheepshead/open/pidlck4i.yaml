version: 1
id: pidlck4i
game: sheepshead
kind: open
themes: [holding-back]
difficulty: medium
rating: 1350
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AH
  hands:
  - 8H 10S 7C KS 10D 10C
  - KH 9D QC KD JH AC
  - 8D 7H JD 9C AH 8C
  - 7S JC QD AS QH 9S
  - JS 9H 10H AD QS 8S
  blind: KC 7D
  declarer: 1
  bury: AC KC
  play: 8H KH AH JC 10H AS 8S
  target: 61
  proof:
    lines:
    - 10S KD 7H QC JD QD JS 10D 7D 8D QH AD 10C 7S QS KS 9D 8C 9H 7C JH 9C 9S
    - KS KD 7H QC JD QD JS 10D 7D 8D QH AD 10C 7S QS 10S 9D 8C 9H 7C JH 9C 9S
    - KS KD 7H QC JD QD JS 10D 7D 8D QH AD 7C 7S QS 10S 9D 8C 9H 10C JH 9C 9S
    - KS KD 7H QC JD QD JS 10D 7D 8D QH AD 10S 7S QS 10C 9D 8C 9H 7C JH 9C 9S
    - KS KD 7H QC JD QD JS 10D 7D 8D QH AD 10S 7S QS 7C 9D 8C 9H 10C JH 9C 9S
