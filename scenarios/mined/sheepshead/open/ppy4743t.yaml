version: 1
id: ppy4743t
game: sheepshead
kind: open
themes: [trump-in-defence]
difficulty: medium
rating: 1130
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AC
  hands:
  - JD 9S 8S QC 10D 9C
  - 9H KD KS QD JC AS
  - 10H AD 7C JS QS 7D
  - 8D JH AH QH AC 8C
  - 7H 7S 10S 9D 10C 8H
  blind: KC KH
  declarer: 2
  bury: 10H KH
  play: 9C KD 7C AC 10C AS AD AH 7S 8S JS 8D 9D 10D JC
  target: 61
  proof:
    lines:
    - QD QS JH 7H JD KC 8C 10S QC KS 9S 9H 7D QH 8H
    - QD QS JH 7H JD KC 8C 10S QC 9H 9S KS 7D QH 8H
    - KS KC QH 10S 9S JH 7H QC QD 7D JD 9H QS 8C 8H
    - 9H KC QH 7H 9S JH 10S QC QD 7D JD KS QS 8C 8H
