version: 1
id: ppjxlxsj
game: sheepshead
kind: open
themes: [smearing]
difficulty: medium
rating: 1230
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AH
  hands:
  - 8D KC 9D QS 7S KS
  - 7H AC JC 7C 8H KH
  - 10D 8C JS JD KD 10H
  - QH JH 9S 10C 9H QD
  - QC AS 8S AD AH 9C
  blind: 7D 10S
  declarer: 3
  bury: 10C 10S
  play: 7S 7C 8C 9S AS QC 8D JC JD 7D AD QS
  target: 61
  proof:
    lines:
    - AC 10D JH KC KH 10H QD 9C QH 8S 9D 7H JS 9H AH KS 8H KD
    - AC 10D JH KC 8H 10H QD 9C QH 8S 9D KH JS 9H AH KS 7H KD
    - AC 10D JH KC 8H 10H QD 9C QH 8S 9D 7H JS 9H AH KS KH KD
    - AC 10D JH KC 7H 10H QD 9C QH 8S 9D KH JS 9H AH KS 8H KD
    - AC 10D JH KC 7H 10H QD 9C QH 8S 9D 8H JS 9H AH KS KH KD
    - KH 10D JH KC AC 10H QD 9C QH 8S 9D 7H JS 9H AH KS 8H KD
    - 8H 10D JH KC AC 10H QD 9C QH 8S 9D 7H JS 9H AH KS KH KD
    - 7H 10D JH KC AC 10H QD 9C QH 8S 9D 8H JS 9H AH KS KH KD
