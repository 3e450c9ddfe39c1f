version: 1
id: pfkl7tgy
game: sheepshead
kind: open
themes: [smearing]
difficulty: medium
rating: 1050
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AC
  hands:
  - KS 9C 10D QC JD QS
  - 8H 10H JH 10S 8D 7S
  - AD 9H 9S JC 9D QH
  - KC QD AH AS 7H 7C
  - JS 10C 8C 8S 7D AC
  blind: KH KD
  declarer: 0
  bury: KS KH
  play: QC 8D 9D QD 7D QS JH AD 7C JS KD 10S JC AS 8S 9S
  target: 61
  proof:
    lines:
    - KC 10C 10D 7S 9C 10H QH AH AC 9H 7H 8C JD 8H
    - KC 10C 10D 7S 9C 10H QH 7H AC 9H AH 8C JD 8H
    - AH 10C 10D 7S 9C 10H QH KC AC 9H 7H 8C JD 8H
    - 7H 10C 10D 7S 9C 10H QH KC AC 9H AH 8C JD 8H
