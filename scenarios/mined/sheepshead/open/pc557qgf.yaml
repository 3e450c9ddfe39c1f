version: 1
id: pc557qgf
game: sheepshead
kind: open
themes: [escaping-schneider, letting-a-friend-trump]
difficulty: medium
rating: 1310
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AC
  hands:
  - 8H 10H 7H AC QS 7D
  - QD QC 7C KD 8D 8S
  - JS AS 9D JC AD 10C
  - JH QH KC AH 9S 7S
  - 9C KS 8C 10S 10D KH
  blind: 9H JD
  declarer: 1
  bury: 8S 9H
  play: QS KD AD JH 10D 7D 8D 9D QH 10S
  target: 91
  proof:
    lines:
    - KC 8C AC 7C 10C 7H QD AS AH KH QC JS 7S 9C 10H JD JC 9S KS 8H
    - 9S KS 10H JD AS QC JS 7S 8C 7H QD JC KC 9C 8H 7C 10C AH KH AC
    - 7S KS 10H JD AS QC JS 9S 8C 7H QD JC KC 9C 8H 7C 10C AH KH AC
    - AH KH 10H QD 10C QC JS KC 8C 7H 7C JC 7S 9C AC AS 9S KS 8H JD
    - AH KH 10H QD 10C QC JS 9S 8C 7H 7C JC KC 9C AC AS 7S KS 8H JD
    - AH KH 10H QD 10C QC JS 7S 8C 7H 7C JC KC 9C AC AS 9S KS 8H JD
