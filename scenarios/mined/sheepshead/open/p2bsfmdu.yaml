version: 1
id: p2bsfmdu
game: sheepshead
kind: open
themes: [drawing-trumps]
difficulty: medium
rating: 1310
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AH
  hands:
  - 10C QH 9D KD 8S KC
  - 8D JC JD 7S KH 9C
  - AS 7C QC 8H AC QS
  - AD 7D AH 9H 7H JS
  - 9S 10H 10D KS QD 10S
  blind: JH 8C
  declarer: 2
  bury: 8C AS
  play: 8S 7S JH AD 9S QC 7D 10D 9D 8D
  target: 61
  proof:
    lines:
    - QS JS QD QH JD AC 7H KS KC 9C 7C 9H 10S 10C KH KD JC 8H AH 10H
    - QS JS QD QH JD 7C 7H 10H 10C 9C KC JC AC 9H 10S KH 8H AH KS KD
    - QS JS QD QH JD 8H AH 10H KD KH KC 9C AC 7H KS 7C 9H 10S 10C JC
    - QS JS QD QH JD 8H AH 10H KD KH KC 9C 7C 7H 10S 10C JC AC 9H KS
    - AC 7H QD 10C 9C 10H KD KH 8H AH KC JC 7C 9H 10S JD QS JS KS QH
    - 7C 7H 10H 10C 9C KC JD AC 9H 10S KH 8H AH KS KD QH JC QS JS QD
    - 8H AH 10H KD KH 10C 9C AC 7H QD KS KC JC 7C 9H JD QS JS 10S QH
