version: 1
id: pi7f3rxb
game: sheepshead
kind: open
themes: [taking-the-trick]
difficulty: hard
rating: 1410
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AS
  hands:
  - KC 8C AH QC JH 10H
  - 7H JC 8H QS JD AS
  - JS QH 9D 9C 8S QD
  - AC 10S 7S 9H AD 7D
  - KD 7C 10C KH 10D 8D
  blind: 9S KS
  declarer: 2
  bury: 9C KS
  play: AH 7H QD 9H KH JS AD 10D QC JD 10H 8H
  target: 61
  proof:
    lines:
    - QH 7D 7C 9D 10S KD JH JC QS 8S 7S 8D 8C AS 9S AC 10C KC
    - QH 7D 7C 9S 10S 10C JH AS 8C JC 8S AC 8D QS 9D 7S KD KC
    - QH 7D 7C 8S 10S 10C JH AS 8C JC 9S AC 8D QS 9D 7S KD KC
    - 9D AC KD 10C 8C JC QH 7S 8S 10S 8D KC AS 7C JH QS 9S 7D
    - 9D AC KD 10C 8C JC 9S 7S QS QH 7D 8D JH AS 8S 10S 7C KC
    - 9D AC KD 10C 8C JC 8S 7S QS QH 7D 8D JH AS 9S 10S 7C KC
    - 9S AC 10C 8C JC QH 7D 7C 8S 10S KD KC AS 8D JH QS 9D 7S
    - 8S AC 10C 8C JC QH 7D 7C 9S 10S KD KC AS 8D JH QS 9D 7S
