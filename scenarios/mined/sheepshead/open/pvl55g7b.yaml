version: 1
id: pvl55g7b
game: sheepshead
kind: open
themes: [escaping-schneider, taking-the-trick]
difficulty: medium
rating: 1200
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AS
  hands:
  - AD 8H JD 9H 10H QH
  - 10S 7D JS QC 10D 9S
  - 8C KH 8D KS 7C 9C
  - QD AS JC KD AC AH
  - 7S KC 9D 7H JH QS
  blind: 8S 10C
  declarer: 1
  bury: 10C 10S
  play: 8H 10D KH AH 7H QC 8D KD 9D JD 7D KS JC JH
  target: 91
  proof:
    lines:
    - QH AD JS 7C QD QS 7S 9H 8S 8C AS AC KC 10H 9S 9C
    - QH 10H 8S 7C QD KC AC QS 9H JS 8C 7S AD 9S 9C AS
    - QH 9H JS 7C AC 7S 8S 8C AS KC AD 10H 9S 9C QD QS
    - QH 9H JS 7C AC 7S 8S 8C AS KC 10H QD QS AD 9S 9C
    - AD QD QS QH JS 7C 7S 9H 8S 8C AS AC KC 10H 9S 9C
