version: 1
id: p25fdzra
game: sheepshead
kind: open
themes: [holding-back]
difficulty: hard
rating: 1440
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AH
  hands:
  - AC 10C QH 8H 7D 7H
  - AD JD KH 8C KD 9S
  - QS QD 8S 7S 9C JC
  - AS 7C 9D 8D JH 10D
  - AH KS 10H QC 10S JS
  blind: 9H KC
  declarer: 2
  bury: KC 9C
  play: 7H KH 9H 10D AH AS 10S QH 9S 7S AC 8C JC 7C
  target: 61
  proof:
    lines:
    - QC 10H 8H AD QD 8D 8S JH KS 10C KD 9D JS 7D JD QS
    - JS QS 8D QC 7D JD 10H 8H AD QD 9D 8S JH KS 10C KD
    - KS QS 8D QC 7D JD JS 8H KD QD 9D 8S JH 10H 10C AD
    - KS QS 8D QC 7D JD 10H 8H KD QD 9D 8S JH JS 10C AD
    - KS QS 8D JS 7D JD 8S 9D QC 8H KD 10H 10C AD QD JH
    - KS QS 8D JS 7D JD 8S 9D 10H 10C AD KD QD JH QC 8H
    - 10H QS 8D JS 7D JD 8S JH KS 10C AD 9D QC 8H KD QD
