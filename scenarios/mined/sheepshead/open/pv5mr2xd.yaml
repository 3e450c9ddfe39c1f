version: 1
id: pv5mr2xd
game: sheepshead
kind: open
themes: [ducking]
difficulty: medium
rating: 1130
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AS
  hands:
  - JD 7C KH 8C AS QH
  - 10D 10H QS 8H 7H 10S
  - 9H AH 8S AC 9D 9C
  - JS QD KS 9S 7D JH
  - AD KD 10C 7S QC JC
  blind: 8D KC
  declarer: 3
  bury: KC KS
  play: QH 10D 9D 7D QC 7S AS 10S 8S 9S JD QS AC 8D AD 7H 9H JH
  target: 61
  proof:
    lines:
    - JC KH 10C 7C 8H 9C JS QD KD 8C 10H AH
    - KD KH QD JC 7C 8H 9C JS 10C 8C 10H AH
    - 10C KH QD JC 7C 8H 9C JS KD 8C 10H AH
    - 10C KH QD KD 7C 8H 9C JS JC 8C 10H AH
