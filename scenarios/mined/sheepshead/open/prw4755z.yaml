version: 1
id: prw4755z
game: sheepshead
kind: open
themes: [which-lead]
difficulty: hard
rating: 1440
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AC
  hands:
  - QC 9D AD 9S KD JD
  - KS JS JH AH 9H QS
  - QH 10H 10C 7C 8D 8S
  - AC 8H KC KH AS 10D
  - JC 10S 7H QD 7D 8C
  blind: 7S 9C
  declarer: 0
  bury: 9S 7S
  play: QC JH 8D 10D 7D 9D JS QH 8H QD
  target: 61
  proof:
    lines:
    - 10C AC 8C 9C QS KS 8S AS 10S AD JD AH 7C KC JC 7H KD 9H 10H KH
    - 10C AC 8C 9C QS KS 8S AS 10S AD JD AH 10H KC JC 7H KD 9H 7C KH
    - 7C AC 8C 9C QS 9H 10H KH 7H AD JD AH 10C KC JC 10S KD KS 8S AS
    - 8S AS 10S AD KS JD QS 10H KH JC AH 7C KC 7H KD 9C 9H 10C AC 8C
    - 10H KH 7H AD 9H JD QS 10C KC JC KS 8S AS 10S KD 9C AH 7C AC 8C
