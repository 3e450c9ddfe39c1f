version: 1
id: pr2xklk7
game: sheepshead
kind: open
themes: [escaping-schneider, which-trump]
difficulty: medium
rating: 1150
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AC
  hands:
  - KD KC 9H 9S 10C QS
  - KS 10S QC QH 8H 10H
  - 8D QD JC 10D 7C JD
  - 8S 7H AS 8C JS AD
  - KH 7D JH 7S AC AH
  blind: 9C 9D
  declarer: 2
  bury: 10D 9C
  play: 10C QH 7C 8C AC 8H 8D 7H AH 9H
  target: 31
  proof:
    lines:
    - QD AD 7D KD QC 10H JC AS KH QS 9S KS JD 8S 7S 9D JS JH KC 10S
    - JC AD 7D KD QC 10H 9D JS KH KC 8S 7S 9S KS QD JD AS JH QS 10S
    - JD AD 7D KD QC 10H QD AS KH QS KC KS 9D JS 7S 8S JH 9S 10S JC
    - JD AD 7D KD QC 10H JC AS KH QS KC KS 9D JS 7S 8S JH 9S 10S QD
    - JD AD 7D KD QC 10H 9D JS KH KC 8S 7S 9S KS QD JC AS JH QS 10S
    - 9D AD 7D KD QC 10H QD AS KH QS KC KS JD JS 7S 8S JH 9S 10S JC
    - 9D AD 7D KD QC 10H JC AS KH QS KC KS JD JS 7S 8S JH 9S 10S QD
    - 9D AD 7D KD QC 10H JD JS KH KC 8S 7S 9S KS QD JC AS JH QS 10S
