version: 1
id: p2itbktt
game: sheepshead
kind: open
themes: [winning-low]
difficulty: medium
rating: 1050
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AS
  hands:
  - 8C KH QC 8S 7H KS
  - KC QH 8H 10H KD AH
  - JC 7S 10D 9H JD AD
  - QD 9D QS 10S AC 8D
  - AS 9C 9S 10C JH JS
  blind: 7D 7C
  declarer: 3
  bury: AC 7C
  play: 8S KD 7S 10S AS AH 9H 7D 10C 7H QD JH QC QH AD KH 8H
  target: 61
  proof:
    lines:
    - JC 8D 9C JD 9D JS 8C KC 9S KS 10H 10D QS
    - JD 8D JS 9C 8C KC JC 9D 10D QS 9S KS 10H
    - JD 8D JS 9C 8C KC 10D 9D JC QS 9S KS 10H
    - 10D 8D JS 9C 8C KC JD 9D JC QS 9S KS 10H
