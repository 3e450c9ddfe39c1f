version: 1
id: p7ws5six
game: sheepshead
kind: open
themes: [trump-in-defence]
difficulty: hard
rating: 1650
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AC
  hands:
  - 8C QD 8S JD AS QS
  - KC AD 9C 9S 7C KD
  - 8H 7S JH 10S 9H QH
  - AC AH KH 8D 10D 10H
  - 7D JC 9D QC KS 7H
  blind: JS 10C
  declarer: 0
  bury: 10C 8S
  play: JD AD JH 8D JC
  target: 61
  proof:
    lines:
    - QC JS KD QH 10D 9D QD 9S 8H AH QS 7C 9H 10H 7D AS 9C 7S KH KS 8C KC 10S AC 7H
    - QC JS KD QH 10D 7D QD 9S 8H AH QS 7C 9H 10H 9D AS 9C 7S KH KS 8C KC 10S AC 7H
    - QC JS KD QH 10D KS AS 9S 7S AH QS 7C 8H 10H 7D QD 9C 9H KH 9D 8C KC 10S AC 7H
    - QC JS KD QH 10D 7H QD 9S 8H AH AS 7C 7S 10H KS QS 9C 9H KH 7D 8C KC 10S AC 9D
    - 9D QS KD QH 10D AS 9S 7S AH KS 8C KC 8H AC 7D 7H QD 7C 9H 10H JS 9C 10S KH QC
    - 7D QS KD QH 10D AS 9S 7S AH KS 8C KC 8H AC 9D 7H QD 7C 9H 10H JS 9C 10S KH QC
    - KS AS 9S 7S 10D AH 7H QD 7C 8H 8C KC QH AC 7D 10S KH QC JS KD 9D QS 9C 9H 10H
    - 7H QD 9S 8H AH AS 7C 7S 10D KS AC 7D 8C KC 10S QC JS KD QH KH 9D QS 9C 9H 10H
