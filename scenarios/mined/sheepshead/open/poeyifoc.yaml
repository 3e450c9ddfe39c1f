version: 1
id: poeyifoc
game: sheepshead
kind: open
themes: [making-a-void]
difficulty: hard
rating: 1620
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AH
  hands:
  - KH QC KS 9D AC 10S
  - KC 8D 7D 8C 7S 7C
  - AD 7H KD 9S 8H QH
  - 10C JC JH 8S JS QS
  - AH 9C 10H JD 10D QD
  blind: AS 9H
  declarer: 3
  bury: 10C 8S
  play: KH 7D 7H 9H AH 7C
  target: 61
  proof:
    lines:
    - QH QS 9C AC JH QD 9D 8D KD JD QC KC AD JS KS 7S 9S AS 10H JC 10D 10S 8C 8H
    - AD JH 9C AC AS 10D KS 7S 9S QD 9D 8D QH QS JC JD QC KC KD 10S 8C 8H JS 10H
    - KD JH 9C AC AS 10D KS 7S 9S QD 9D 8D QH QS JC JD QC KC AD 10S 8C 8H JS 10H
    - 9S JH 9C AC JS QD QC 8D QH KS 7S 8H AS 10H QS 10D 9D 8C KD JC JD 10S KC AD
    - 9S JH 9C AC JS QD QC 8D AD 10S 7S QH AS JD 8H JC 10H KS 8C QS 10D 9D KC KD
    - 9S JH 9C AC JS QD QC 8D AD 10S 7S KD AS 10D JD 9D 8C QH QS JC 10H KS KC 8H
    - 9S JH 9C AC JS QD QC 8D AD 10S 7S 8H AS 10D JD 9D 8C QH QS JC 10H KS KC KD
    - 9S JH 9C AC JS QD QC 8D KD 10S 7S QH AS JD 8H JC 10H KS 8C QS 10D 9D KC AD
    - 8H JH 9C AC AS 10D KS 7S 9S QD 9D 8D QH QS JC JD QC KC AD 10S 8C KD JS 10H
