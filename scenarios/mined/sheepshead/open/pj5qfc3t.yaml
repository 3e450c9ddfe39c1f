version: 1
id: pj5qfc3t
game: sheepshead
kind: open
themes: [smearing]
difficulty: hard
rating: 1710
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AC
  hands:
  - 7S 7C JD QC QH 9C
  - 10S JS AC 8H 10D 8D
  - JH KC 8C JC QD 10H
  - QS 8S KD 10C AD AS
  - 9S 9H KS 9D AH 7H
  blind: KH 7D
  declarer: 0
  bury: 7S KH
  play: QC 10D JH KD 9D JD 8D JC
  target: 61
  proof:
    lines:
    - QS KS AS 9S QH 10S 8C 7C AC KC 10C 7H JS QD AD AH 7D 10H 8S 9H 9C 8H
    - AD KS 10H QS AH 7C 8H 8S 9S 7D 10S QD 8C 10C 7H 9C AC JS KC AS 9H QH
    - AD KS 10H 10C 7H 7D 8H 7C AC KC QS AH AS 9S QH 10S 8C 9C JS QD 8S 9H
    - AD KS 10H 10C 7H 7D 8H 7C AC KC QS AH 8S 9S 9C 10S QD 8C AS 9H QH JS
    - AD KS 10H 10C 7H 7D 8H 7C AC KC AS 9S 10S 8C 8S 9H QH 9C JS QD QS AH
    - AD KS 10H 10C 7H 7D 8H 7C AC KC 8S 9S 10S 8C AS 9H QH 9C JS QD QS AH
    - AD KS 10H AS 7H QH 8H 7C AC 8C 10C 9S JS QD QS AH 7D 8S 9H 9C 10S KC
    - AD KS 10H 8S 7H 7D 8H 7C AC 8C 10C 9S 10S QD AS 9H QH 9C JS KC QS AH
