version: 1
id: p27ac6bu
game: sheepshead
kind: open
themes: [ducking]
difficulty: hard
rating: 1490
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AC
  hands:
  - AS 8D KS AC 7D 7H
  - JH 7S JC QH AH KC
  - JD 8H 9H 10D 9D 10S
  - KD 9C QC QS 10H 9S
  - 8S QD AD KH 10C JS
  blind: 7C 8C
  declarer: 3
  bury: 9S 10H
  play: 8D JH 9D KD JS 10C AC KC 10D 7C 8H
  target: 61
  proof:
    lines:
    - QC KH 7H AH 8C AD 7D 7S 10S 8S KS QH JD 9C JC 9H QS QD AS
    - QS KH 7H AH 8C AD 7D 7S 10S 8S KS QH JD 9C JC 9H QC QD AS
    - 9C KH 7H AH 7S 10S QC 8S AS 8C AD 7D QH JD JC 9H QS QD KS
    - 9C KH 7H AH 7S 10S QS 8S AS 8C AD 7D QH JD JC 9H QC QD KS
    - 9C KH 7H AH 7S 10S 8C 8S AS 7D JC JD QS QD QC AD KS QH 9H
    - 8C KH 7H AH 7S 10S QC 8S AS 9C AD 7D QH JD JC 9H QS QD KS
    - 8C KH 7H AH 7S 10S QS 8S AS 9C AD 7D QH JD JC 9H QC QD KS
    - 8C KH 7H AH 7S 10S 9C 8S AS 7D JC JD QS QD QC AD KS QH 9H
