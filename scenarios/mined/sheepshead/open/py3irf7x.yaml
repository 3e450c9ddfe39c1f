version: 1
id: py3irf7x
game: sheepshead
kind: open
themes: [letting-a-friend-trump]
difficulty: hard
rating: 1510
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AS
  hands:
  - AS AD 8C 10S KS QD
  - QS 7D 9C AH 9S JS
  - 10D 9D 7H 7C JH 10H
  - QH KC KD JD 10C KH
  - JC 8S AC 7S 8D QC
  blind: 8H 9H
  declarer: 4
  bury: AC 8S
  play: QD 7D 9D KD 8D
  target: 61
  proof:
    lines:
    - AD JS JH QH QC 8H 8C AH 10H KH 9S 10D 10C 7S AS 7H JD 9H KS 9C KC JC 10S QS 7C
    - 8C 9C 7C KC JC 8H AD AH 7H KH AS 9S 10D 10C 7S 10H QH 9H KS QS JS JH JD QC 10S
    - 8C 9C 7C KC JC 8H 10S AH 10H KH 9S 10D 10C 7S AS 7H QH 9H KS QS JS JH JD QC AD
    - 8C 9C 7C KC JC 8H KS AH 10H KH 9S 10D 10C 7S AS 7H QH 9H 10S QS JS JH JD QC AD
    - AS 9S 10D 10C 7S JH JD QC AD JS 8H 8C AH 10H KH QS 7C QH JC KS 9C 7H KC 9H 10S
