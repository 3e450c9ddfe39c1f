version: 1
id: pptdyztk
game: sheepshead
kind: open
themes: [holding-back]
difficulty: medium
rating: 1280
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AH
  hands:
  - QH 8D JH 8H 10D 9D
  - JS 9C 7D QS AC 7H
  - 7S JC QC KS KH 10S
  - JD 9H 8C 10H QD KC
  - 7C 10C AH KD AD AS
  blind: 9S 8S
  declarer: 0
  bury: 9S 8S
  play: JH 7D JC QD KD 10H AH 8H 7H KH AD
  target: 61
  proof:
    lines:
    - QH QS QC JD 10S KC AS 8D JS AC 7S 8C 10C 10D 9D 9C KS 9H 7C
    - 10D JS QC JD 10S KC AS 8D QS AC 7S 8C 10C 9D QH 9C KS 9H 7C
    - 9D JS QC JD 10S KC AS QH QS AC 7S 8C 10C 10D 8D 9C KS 9H 7C
    - 9D JS QC JD 10S KC AS 10D QS AC 7S 8C 10C 8D QH 9C KS 9H 7C
    - 9D JS QC JD 10S KC AS 8D QS AC 7S 8C 10C 10D QH 9C KS 9H 7C
    - 8D JS QC JD 10S KC AS QH QS AC 7S 8C 10C 10D 9D 9C KS 9H 7C
    - 8D JS QC JD 10S KC AS 10D QS AC 7S 8C 10C 9D QH 9C KS 9H 7C
    - 8D JS QC JD 10S KC AS 9D QS AC 7S 8C 10C 10D QH 9C KS 9H 7C
