version: 1
id: plsd7ulk
game: sheepshead
kind: open
themes: [letting-a-friend-trump]
difficulty: medium
rating: 1280
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AC
  hands:
  - 8D AS KD QS 7C AD
  - AH 9S 8C KH 7D 7S
  - QC QH KS 10S 9C JH
  - JD AC 8S QD 9H JS
  - JC 10C 10D 9D 8H 7H
  blind: 10H KC
  declarer: 0
  bury: KC 10H
  play: 8D 7D JH JS 10D QD 9D KD AH QH
  target: 61
  proof:
    lines:
    - QC JD JC QS KH 9C AC 10C 7C 8C 8S 7H AS 7S KS AD 9S 10S 9H 8H
    - 9C AC 10C 7C 8C JD JC QS KH QC KS 8S 7H AS 7S AD 9S 10S 9H 8H
    - 10S 8S JC AS 7S 7H AD KH QC 9H 9C AC 10C 7C 8C JD 8H QS 9S KS
    - 10S 8S JC AS 7S 7H AD KH 9C 9H 7C 8C QC AC 10C KS JD 8H QS 9S
    - 10S 8S JC AS 7S 7H AD KH 9C 9H 7C 8C KS AC 10C JD 8H QS 9S QC
    - 10S 8S JC AS 7S 7H AD KH KS 9H 7C 8C 9C AC 10C JD 8H QS 9S QC
    - KS 8S JC AS 7S 7H AD KH QC 9H 9C AC 10C 7C 8C JD 8H QS 9S 10S
    - KS 8S JC AS 7S 7H AD KH 9C 9H 7C 8C QC AC 10C 10S JD 8H QS 9S
    - KS 8S JC AS 7S 7H AD KH 9C 9H 7C 8C 10S AC 10C JD 8H QS 9S QC
    - KS 8S JC AS 7S 7H AD KH 10S 9H 7C 8C 9C AC 10C JD 8H QS 9S QC
