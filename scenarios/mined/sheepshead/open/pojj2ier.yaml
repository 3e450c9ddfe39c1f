version: 1
id: pojj2ier
game: sheepshead
kind: open
themes: [which-trump]
difficulty: hard
rating: 1460
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AC
  hands:
  - AS 10C QC JD 9S 10S
  - JC 9H AC 10H AH KC
  - 7D 10D 7S 8C JS 8S
  - 9D 8D 9C JH KS QD
  - AD KH QS QH 7H 8H
  blind: KD 7C
  declarer: 3
  bury: 9C KS
  play: 10C AC 8C 7C AD 7H JD 10H 10D JH
  target: 61
  proof:
    lines:
    - QD QH QC JC 7D AS KC 7S 8D QS 8H 10S 9H 8S KD 9D KH 9S AH JS
    - KD QH QC JC JS AS 9H 7S 8D 8H 9D QS 10S KC 7D KH 9S AH 8S QD
    - 9D QH QC JC 7D 10S KC 7S QD QS 8H 9S AH 8S KD 8D KH AS 9H JS
    - 9D QH QC JC 7D 10S KC 7S KD QS 8H 9S AH 8S 8D QD KH AS 9H JS
    - 9D QH QC JC 7D 10S KC 7S 8D 8H QD QS AS 9H JS KH 9S AH 8S KD
    - 9D QH QC JC 7D 10S KC 7S 8D 8H KD QS AS 9H JS KH 9S AH 8S QD
    - 8D QH QC JC 7D 10S KC 7S QD QS 8H 9S AH 8S KD 9D KH AS 9H JS
    - 8D QH QC JC 7D 10S KC 7S KD QS 8H 9S AH 8S 9D QD KH AS 9H JS
    - 8D QH QC JC 7D 10S KC 7S 9D 8H QD QS AS 9H JS KH 9S AH 8S KD
    - 8D QH QC JC 7D 10S KC 7S 9D 8H KD QS AS 9H JS KH 9S AH 8S QD
