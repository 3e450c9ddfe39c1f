version: 1
id: p2woik2k
game: sheepshead
kind: open
themes: [escaping-schneider, winning-low]
difficulty: medium
rating: 1120
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AC
  hands:
  - 7D 10S JS 9H 7C KD
  - AD 10C 10D 8H QS AH
  - JH QD JC KS 9C KH
  - 9S AC 10H 7H 8C JD
  - 8D KC AS 7S QH QC
  blind: 8S 9D
  declarer: 4
  bury: 8S 7S
  play: 7C 10C 9C AC KC JD QC 7D 10D JH 8D KD
  target: 91
  proof:
    lines:
    - QS QD 8C AH KH 10H 9D 9H QH JS AD JC 7H AS 10S 8H KS 9S
    - AD QD 8C KS 9S AS 10S QS AH KH 10H 9D 9H QH JS 8H JC 7H
    - AD QD 8C KS 9S AS 10S AH 9D JS QS JC 7H 8H KH 10H QH 9H
    - AD QD 8C KS 9S AS 10S 8H 9D JS QS JC 7H AH KH 10H QH 9H
