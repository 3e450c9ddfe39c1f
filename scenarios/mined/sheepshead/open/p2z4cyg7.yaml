version: 1
id: p2z4cyg7
game: sheepshead
kind: open
themes: [letting-a-friend-trump]
difficulty: hard
rating: 1570
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AC
  hands:
  - 7D QD 8S AH 8D 7S
  - KH 10S 9D 7H QC KD
  - AC 10D 10C 8C JD 8H
  - 9H AS AD QH 7C KC
  - QS 10H JC JS KS JH
  blind: 9S 9C
  declarer: 4
  bury: KS 10H
  play: AH 7H 8H 9H JH
  target: 61
  proof:
    lines:
    - QS 7D QC JD AD 9D 10D QH JS 8D 7C 9C 7S KD AC KH 8C KC 9S 8S 10S 10C AS JC QD
    - JC 7D 9D JD QH AD QS 8D QC 10D KH 10C 7C JS QD 7S 10S 8C AS 9S KC 9C 8S KD AC
    - JS 7D KD JD QH AD QS 8D QC 10D KH 10C 7C JC QD 7S 10S 8C AS 9S KC 9C 8S 9D AC
    - 9C 7S KD AC KC QC JD AD JS 7D 9D 10D QH JC QD AS 9S 8S 10S 8C 7C QS 8D KH 10C
    - 9S 7S 10S 10D AS AC KC 9C 7D KH 8D 9D JD QH QS JS QD KD 8C AD 8S QC 10C 7C JC
    - 9S 7S 10S 10D AS AC KC 9C 7D KH 8D 9D JD QH JC 7C QS 8S QC 8C KD 10C AD JS QD
    - 9S 7S 10S 10D AS AC KC 9C 7D KH 8D 9D JD QH JS 7C QS 8S QC 8C KD 10C AD JC QD
