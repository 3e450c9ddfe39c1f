version: 1
id: pxftlhnf
game: sheepshead
kind: open
themes: [escaping-schneider, taking-the-trick]
difficulty: hard
rating: 1480
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AS
  hands:
  - AH 10H 10C AC 8S 10S
  - JD JC 7C 7D KD AS
  - 8D KS KH 8H QH 9D
  - AD KC JS JH 7S QD
  - 9H QC 10D 9S 7H 9C
  blind: 8C QS
  declarer: 3
  bury: KC 8C
  play: 10S AS KS 7S 9S JC 8D JH
  target: 91
  proof:
    lines:
    - QC AC 10D 8S KD QH QS QD 9C 10H 7D 9D JS 7H 10C JD 8H AD 9H AH 7C KH
    - QC AC 9C 10C 7C 8H AD QS 10D 8S KD 9D JS 7H AH 7D QH KH QD 9H 10H JD
    - QC AC 9H 10H JD 8H AD KD 9D JS 10D 8S QS 7H 10C 7D QH QD 9C AH 7C KH
    - QC AC 7H 10H JD 8H AD KD 9D JS 10D 8S QS 9C 10C 7D QH QD 9H AH 7C KH
    - 10D 8S 7C 8H AD 9C 10C JS QC AH 7D QH 7H 10H KD KH QD QS 9H AC JD 9D
