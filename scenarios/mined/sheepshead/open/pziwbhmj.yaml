version: 1
id: pziwbhmj
game: sheepshead
kind: open
themes: [going-high]
difficulty: hard
rating: 1440
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AS
  hands:
  - 8C 7H 8S AS 7D QD
  - 7S JS 10D QC 9S 10S
  - KS QS JC 10H JH 8D
  - 9C KH 9D AD 7C 9H
  - QH 10C 8H AH JD KC
  blind: KD AC
  declarer: 2
  bury: AC 10H
  play: QD 10D 8D AD QH AH 7H
  target: 61
  proof:
    lines:
    - QC JH KH JS JC 9D JD 7D KS 7C 8H AS 7S 8C 9S KD 9C KC QS 9H 10C 8S 10S
    - QC JH KH 10S KS 9D 10C AS 7C KC 8C 7S KD QS 9C JD 7D JS JC 9H 8H 8S 9S
    - QC JH KH 9S KS 9D 10C AS 7C KC 8C 7S KD QS 9C JD 7D JS JC 9H 8H 8S 10S
    - QC JH KH 7S KS 9D 10C AS 7C KC 8C 9S KD QS 9C JD 7D JS JC 9H 8H 8S 10S
    - JS JC 9H JH 9D JD 7D QC 7S KS 7C 8H AS 8C 9S KD 9C KC QS KH 10C 8S 10S
    - 10S KD 9H QS 9D JD 7D JS JH KH 10C 8C QC 7S KS 7C 8H AS 8S 9S JC 9C KC
    - 9S KD 9H QS 9D JD 7D JS JH KH 10C 8C QC 7S KS 7C 8H AS 8S 10S JC 9C KC
    - 7S KD 9H QS 9D JD 7D JS JH KH 10C 8C QC 9S KS 7C 8H AS 8S 10S JC 9C KC
