version: 1
id: prnlqfzd
game: sheepshead
kind: open
themes: [holding-back]
difficulty: medium
rating: 1380
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AS
  hands:
  - 7C 8S 8C KD JC QC
  - QS AS 9H QD 10S KS
  - 10H 10D 7S 9C KH JH
  - AH JD JS 7D 10C 9D
  - 8D 7H AC 8H KC AD
  blind: QH 9S
  declarer: 3
  bury: 10C AH
  play: 8S AS 7S 9S AD AC 7C QD 9C 7D QS
  target: 61
  proof:
    lines:
    - JH JD 8D KD KS 10D QH 7H QC JC 9H 10H 9D KC 8C 10S KH JS 8H
    - JH JD 8D KD KS 10H QH 7H QC JC 9H 10D 9D KC 8C 10S KH JS 8H
    - JH JD 8D KD KS KH QH 7H 8C 9D KC JC 9H 10D QC 10S 10H JS 8H
    - 10D JD 8D KD KS JH QH 7H 8C 9D KC JC 9H 10H QC 10S KH JS 8H
