version: 1
id: phbymvk5
game: sheepshead
kind: open
themes: [which-lead]
difficulty: easy
rating: 920
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AC
  hands:
  - KC 8S QC 7C JH QD
  - KH QS 8H KD AH 9C
  - AC 7D 10C AD 7S 10H
  - 9H 9D KS JC 9S 10D
  - 8C QH 8D 10S 7H JD
  blind: AS JS
  declarer: 0
  bury: KC 8S
  play: QC KD AD 9D 8D JH QS 7D 10D JD 9C AC JC 8C 7C
  target: 61
  proof:
    lines:
    - KS 10S AS 8H 7S JS AH 10C 9S QH 7H QD KH 10H 9H
    - 9S 10S AS 8H 7S JS AH 10C KS QH 7H QD KH 10H 9H
    - 9S 10S AS 8H 7S JS AH 10C 9H QH 7H QD KH 10H KS
    - 9H 7H QD 8H 10H JS AH 7S KS QH 10S AS KH 10C 9S
