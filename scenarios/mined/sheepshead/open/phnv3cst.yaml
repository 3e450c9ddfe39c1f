version: 1
id: phnv3cst
game: sheepshead
kind: open
themes: [ducking]
difficulty: hard
rating: 1560
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AC
  hands:
  - 8D AD 9S KD QC 10S
  - QS KC JS 9D 8S KS
  - 9H QD 7S AC 8C AH
  - KH 7H 10D 9C AS JD
  - 7D 10C JH 10H QH 8H
  blind: JC 7C
  declarer: 0
  bury: 10S 9S
  play: QC 9D QD JD 7D 8D JS 7S 10D
  target: 61
  proof:
    lines:
    - QH 10C 7C KC AC 9C 9H KH 10H KD QS 8S 8C AS 8H AD JC KS AH 7H JH
    - JH KS 8C AS QH KD 10C 7C KC AC 9C AH KH 10H JC QS 8S 9H 7H 8H AD
    - JH KS 8C AS 10C AD JC QS 9H KH QH KC AC 9C 8H 7C AH 7H 10H KD 8S
    - JH KS 8C AS 10H AD JC QS 9H KH QH KC AC 9C 10C 7C AH 7H 8H KD 8S
    - JH KS 8C AS 8H AD JC QS 9H KH QH KC AC 9C 10C 7C AH 7H 10H KD 8S
