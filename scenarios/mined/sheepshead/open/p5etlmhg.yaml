version: 1
id: p5etlmhg
game: sheepshead
kind: open
themes: [taking-the-trick]
difficulty: medium
rating: 1050
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AC
  hands:
  - AD 8S QC AS 10S QD
  - 7C 8C 10D AC 9C QH
  - 9D QS JD 8D JS KS
  - 7D 9S KD KH 8H JH
  - AH 7S 9H JC KC 7H
  blind: 10H 10C
  declarer: 0
  bury: 10S 10H
  play: QC 10D 8D 7D JC QD QH 9D KD AH AC JD JH KC 10C 8H 7H
  target: 61
  proof:
    lines:
    - AD 7C JS KS 9S 7S AS 8C 8S 9C QS KH 9H
    - AD 7C JS KS 9S 7S 8S 8C QS KH 9H AS 9C
    - AS 7C KS KH 9H 8S 8C JS QS 9S 7S AD 9C
    - 8S 7C KS KH 9H AS 8C JS QS 9S 7S AD 9C
