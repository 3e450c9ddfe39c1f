version: 1
id: prn5kucf
game: sheepshead
kind: open
themes: [escaping-schneider, ducking]
difficulty: medium
rating: 1200
question:
  ask: open-ending
  rules: sheepshead
  contract: alone
  hands:
  - KH 9C KS 9H 10D KC
  - JH QS 10S 9S 7S AD
  - AC JD 8S 8H AS KD
  - 9D AH 7C QD 10H 7H
  - JS 7D JC QC 8D QH
  blind: 8C 10C
  declarer: 4
  bury: 10C 8C
  play: KS 10S 8S 7C 7D QC 10D JH JD 9D JS KC
  target: 91
  proof:
    lines:
    - QS KD QD 7S AS 7H 8D 9C QH 9H AD 8H 10H JC KH 9S AC AH
    - AD KD QD 7H JC 9H QS 8H 7S AS 10H QH 9C 8D KH 9S AC AH
    - AD KD QD 7H JC 9H 9S 8H 8D KH QS AS AH 7S AC 10H QH 9C
    - AD KD QD 7H JC 9H 7S 8H 8D KH QS AS AH 9S AC 10H QH 9C
