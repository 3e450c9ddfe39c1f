version: 1
id: pti4pwkc
game: sheepshead
kind: open
themes: [ducking]
difficulty: hard
rating: 1650
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AC
  hands:
  - 7D AH QS KH JS 10D
  - AS JH AC 7C 10C 9C
  - KS JC KD 7H 10S AD
  - 7S 9H 9D 8H 10H 8D
  - JD 8C QD QC 8S 9S
  blind: KC QH
  declarer: 0
  bury: AH KH
  play: QS JH KD 8D QC 8C KC AC
  target: 61
  proof:
    lines:
    - JC 10H 7H 8H 8S 10D AS QH 10C AD 9D JD 7D 7C 10S 7S QD 9S JS 9C KS 9H
    - AD 10H 7H 8H 8S 10D AS 7D 7C JC 9D QD 9S JS 10C KS 7S QH 9C 10S 9H JD
    - 10S 9D 8H 8S 10D AS 7H QH 10C JC 7S JD 7D 7C AD 10H QD 9S JS 9C KS 9H
    - 10S 9D 8H 8S 10D AS 7H QH 10C AD 7S JD 7D 7C JC 10H QD 9S JS 9C KS 9H
    - KS 9D 8H 8S 10D AS 7H QH 10C JC 7S JD 7D 7C AD 10H QD 9S JS 9C 10S 9H
    - 7H 9D 8H 8S JS 7C JC KS 7S 9S 10D AS QH 10C AD 9H JD 7D 9C 10S 10H QD
