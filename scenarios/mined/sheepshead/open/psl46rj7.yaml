version: 1
id: psl46rj7
game: sheepshead
kind: open
themes: [drawing-trumps]
difficulty: medium
rating: 1180
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AH
  hands:
  - 10C 8S AS QD QH QS
  - KS 7C 8C 9D AC AH
  - JD 8D 10H KD 7H 10S
  - KC JC 9S 7D QC 7S
  - KH JH 9C AD JS 10D
  blind: 9H 8H
  declarer: 0
  bury: 10C 9H
  play: QS 9D 8D 7D JH QH 7C KD QC AD 7S 9C AS KS 10S
  target: 61
  proof:
    lines:
    - QD AC JD JC JS 8S 8C 10H 9S KH KC 10D 8H AH 7H
    - QD AC JD JC JS 8H AH 7H 9S KH 8C 10H KC 10D 8S
    - 8S 8C JD 9S KH 10H KC 10D 8H AH JS QD AC 7H JC
    - 8H AH 10H JC KH 9S 10D 8S 8C JD 7H KC JS QD AC
