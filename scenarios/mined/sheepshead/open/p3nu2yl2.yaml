version: 1
id: p3nu2yl2
game: sheepshead
kind: open
themes: [overtaking-a-friend]
difficulty: medium
rating: 1180
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AH
  hands:
  - AS 8H 10C JD 9D 9C
  - 8S 9S KD QS KS JC
  - 10H AD 7S QD 7C KH
  - AC 7D 8D JH JS 9H
  - QC 7H AH QH 8C 10D
  blind: 10S KC
  declarer: 3
  bury: KC 10S
  play: 8H KD 10H 9H AH 8S 7S 7D 8C AS JH
  target: 61
  proof:
    lines:
    - QC 9D JC QD QH JD QS AD 8D 9S 7C JS 7H 9C AC 10D 10C KS KH
    - QC 9D JC QD 10D JD QS AD 8D 9S 7C JS QH 9C 7H 10C KS KH AC
    - QC 9D JC QD 10D JD QS AD 8D 9S 7C JS 7H 9C AC QH 10C KS KH
    - QC 9D JC QD 7H JD 9S KH JS 8D QH 10C QS AD KS 7C AC 10D 9C
    - QH JD QS AD 9S QD AC QC 9D 7H 9C KS KH JS 8D 10D 10C JC 7C
    - 10D 9D JC QD 7C AC QC 9C 9S QH JD QS AD 8D KS KH JS 7H 10C
