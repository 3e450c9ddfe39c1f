version: 1
id: pxls2262
game: sheepshead
kind: open
themes: [escaping-schneider, going-high]
difficulty: hard
rating: 1400
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AC
  hands:
  - 10H QC JS AC 10S 9H
  - 8C QS 10D JC KH 10C
  - 9D 8D KC 7S 7D 8S
  - AD 9C JH 9S 8H KD
  - JD AS QD 7C AH QH
  blind: 7H KS
  declarer: 4
  bury: AS KS
  play: QC 10D 7D JH JD JS
  target: 91
  proof:
    lines:
    - QS 8D AD QD JC 9D KD QH 10S AH 10H KH 7S 8H 7C AC 8C KC 9C 9H 10C 8S 9S 7H
    - QS 8D AD QD 10C KC 9C 7C AC 9H KH 9D 8H 7H 7S 9S AH 10S JC 8C 8S KD QH 10H
    - QS 8D AD QD 10C KC 9C 7C AC 9H KH 9D 8H 7H 7S 9S AH 10S 8C 10H JC 8S KD QH
    - QS 8D AD QD 8C KC 9C 7C AC 9H KH 9D 8H 7H 7S 9S AH 10S JC 10C 8S KD QH 10H
    - QS 8D AD QD 8C KC 9C 7C AC 9H KH 9D 8H 7H 7S 9S AH 10S 10C 10H JC 8S KD QH
    - QS 8D AD QD KH 9D 8H 7H 9H KC 9C 7C AC 10C 10S JC 7S 9S AH 8C 8S KD QH 10H
    - QS 8D AD QD KH 9D 8H 7H 9H KC 9C 7C AC 10C 10S 8C 7S 9S AH 10H JC 8S KD QH
    - QS 8D AD QD KH 9D 8H 7H 9H KC 9C 7C AC 8C 10S JC 7S 9S AH 10C 8S KD QH 10H
    - QS 8D AD QD KH 9D 8H 7H 9H KC 9C 7C AC 8C 10S 10C 7S 9S AH 10H JC 8S KD QH
    - JC 8D KD QD QH 9H QS 9D AD KH KC 8H AH 10H 7H 10S 8C 7S 9C 7C AC 10C 8S 9S
