version: 1
id: p2wckmf7
game: sheepshead
kind: open
themes: [escaping-schneider, holding-back]
difficulty: medium
rating: 1360
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AH
  hands:
  - 9H 7D QH JH QC JD
  - 9D 10S 10D AD KS 9S
  - 7S 8C 10C 10H QD AS
  - JS KC KH 8S AH AC
  - JC 7C 8D QS 9C KD
  blind: 7H 8H
  declarer: 0
  bury: 9H 8H
  play: QC 9D QD JS 8D JD AD 10H
  target: 31
  proof:
    lines:
    - AC JC 7C JH 9S 8C KC 7H 10D 10C AH KD KS 7S 8S 9C QH 7D 10S AS KH QS
    - KC JC 7C JH 9S 8C AC 7H 10D 10C AH KD KS 7S 8S 9C QH 7D 10S AS KH QS
    - 8S JC 7C JH 9S 8C AC 7H 10D 10C AH KD KS 7S KC 9C QH 7D 10S AS KH QS
    - 8S JC 7C JH 9S 8C KC 7H 10D 10C AH KD KS 7S AC 9C QH 7D 10S AS KH QS
    - 8S JC 7C JH 9S 8C KC 7H 10D 10C AH KD KS 7S KH 9C QH 7D 10S AS AC QS
    - KH JC 7C JH 9S 8C AC 7H 10D 10C AH KD KS 7S 8S 9C QH 7D 10S AS KC QS
