version: 1
id: pzyixhhq
game: sheepshead
kind: open
themes: [smearing]
difficulty: medium
rating: 1230
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AS
  hands:
  - 7C QC JC 10H AS 8C
  - 9D QD KD 10D KH 8S
  - 9H 10C JD 7S AD KS
  - KC JH 8H AH QS 7H
  - JS 7D 10S 8D AC QH
  blind: 9C 9S
  declarer: 1
  bury: 9C KH
  play: QC 10D JD JH 7D JC 9D AD QS 8D AH
  target: 61
  proof:
    lines:
    - QH 10H 8S 9H 10S AS 9S KS 7H 7C KD 10C KC AC QD 7S 8H JS 8C
    - JS 10H QD 9H 8S 7S 7H 10S AS 7C KD 10C KC AC 9S KS 8H QH 8C
    - AC 10H KD 9H 8S 7S 7H 10S AS 7C QD 10C KC QH JS 8C 9S KS 8H
    - 10S 10H KD 9H 8S KS 7H QH AS AC 7C QD 10C KC 9S 7S 8H JS 8C
    - 10S 10H KD 9H 8S KS 7H JS AS QH 7C QD 10C KC AC 8C 9S 7S 8H
    - 10S 10H KD 9H 8S KS 7H JS AS AC 7C QD 10C KC 9S 7S 8H QH 8C
    - 10S 10H KD 9H 8S KS 7H AC AS 7C QD 10C KC QH JS 8C 9S 7S 8H
