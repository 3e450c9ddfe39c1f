version: 1
id: pj5tzqkp
game: sheepshead
kind: open
themes: [smearing]
difficulty: medium
rating: 1250
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AH
  hands:
  - JH 10D 8C KH 8D QC
  - 10H 10S KD 9S 9H 7D
  - AS 7S AH 8H JS KS
  - 7H AD JD KC 9D 7C
  - QH QS 8S 10C QD 9C
  blind: AC JC
  declarer: 0
  bury: AC 8C
  play: QC 7D JS 9D QD JH KD 8H JD QH 8S 8D
  target: 61
  proof:
    lines:
    - 10S 7S AD 7H QS KH 10H AH 9C 10D 9S AS 7C JC 9H KS KC 10C
    - 10S 7S AD 7H QS KH 9H AH 9C 10D 9S AS 7C JC 10H KS KC 10C
    - 9S 7S AD 7H 9C KH 9H AH AS KC QS JC 10S 10C 10D 10H KS 7C
