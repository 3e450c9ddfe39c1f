version: 1
id: p3rqmcos
game: sheepshead
kind: open
themes: [letting-a-friend-trump]
difficulty: hard
rating: 1540
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AS
  hands:
  - JC AD 9S JD JH 9H
  - 7D QS 8C 8D 8H 10C
  - AC 10D JS 7S AH KS
  - 8S QD KC KH QC QH
  - KD 10H 9D 10S 7H AS
  blind: 9C 7C
  declarer: 3
  bury: KC KH
  play: 9S 7D KS 8S AS
  target: 61
  proof:
    lines:
    - QS 10D QC KD JD 7C 9D AD 8C AC JH 8D JS QD 10H QH 10S JC 8H 7S 9C 7H 9H 10C AH
    - 8D JS QD KD JD 7C 9D AD 8C AC JH QS 10D QC 10H QH 10S JC 8H 7S 9C 7H 9H 10C AH
    - 10C AC 7C 9D AD 9H 8H AH QD 10H 9C 7H JD 8C JS 7S QH 10S JH QS 8D 10D QC KD JC
    - 10C AC 7C 9D AD 9H 8H AH QD 10H 9C 7H JD 8C JS 7S QH 10S JH 8D QC KD JC QS 10D
    - 8C AC 7C 9D AD 9H 8H AH QD 10H 9C 7H JD 10C JS 7S QH 10S JH QS 8D 10D QC KD JC
    - 8C AC 7C 9D AD 9H 8H AH QD 10H 9C 7H JD 10C JS 7S QH 10S JH 8D QC KD JC QS 10D
    - 8H AH QD 10H 9H 7C 9D AD 10C AC JD 8D JS QH KD QC 10S JH QS 10D 9C 7H JC 8C 7S
