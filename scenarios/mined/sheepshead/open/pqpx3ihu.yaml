version: 1
id: pqpx3ihu
game: sheepshead
kind: open
themes: [letting-a-friend-trump]
difficulty: medium
rating: 1050
question:
  ask: open-ending
  rules: sheepshead
  contract: alone
  hands:
  - 7D AS 9D KC 8C 10H
  - 9S 8S JD JH QH KD
  - 10C KS AH KH 7H 7C
  - QD 8H QS 8D 9C AD
  - 10D AC 9H 7S JC 10S
  blind: JS QC
  declarer: 1
  bury: 9S 8S
  play: AS QC KS 8H 7S JD 10C AD 10D 7D JH AH 8D JC 9D
  target: 61
  proof:
    lines:
    - AC 8C KD 7C 9C JS KH QD 10S 10H QS 9H KC QH 7H
    - 10S 10H QH 7C QS QD AC KC JS KH 9C 9H 8C KD 7H
    - 10S 10H QH 7C QS QD 9H KC JS KH 9C AC 8C KD 7H
    - 9H 10H KD KH QD QS AC KC JS 7C 9C 10S 8C QH 7H
