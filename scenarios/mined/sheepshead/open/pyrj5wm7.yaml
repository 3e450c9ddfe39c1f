version: 1
id: pyrj5wm7
game: sheepshead
kind: open
themes: [escaping-schneider, holding-back]
difficulty: hard
rating: 1610
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AC
  hands:
  - 8D AC KS AS 9S KD
  - QD 9C 10C JH 8H KH
  - 9D QH KC JD 10S 10H
  - 7D AH JC QC 8C AD
  - 8S 7H 7C JS QS 10D
  blind: 9H 7S
  declarer: 3
  bury: 7S 9H
  play: KD JH 9D 7D JS 7C AC
  target: 91
  proof:
    lines:
    - 10C KC 8C 8D QD JD QC QS JC 10D 9S KH QH 10H AH 7H AS 8H AD 8S KS 9C 10S
    - 9C KC 8C 8D QD JD QC QS JC 10D 9S 10C QH 10H AH 7H AS 8H AD 8S KS KH 10S
    - 9C KC 8C 8D QD JD QC QS JC 10D 9S KH QH 10H AH 7H AS 8H AD 8S KS 10C 10S
    - 9C KC 8C 8D QD JD QC QS JC 10D 9S 8H QH 10H AH 7H AS KH AD 8S KS 10C 10S
