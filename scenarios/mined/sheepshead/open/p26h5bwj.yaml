version: 1
id: p26h5bwj
game: sheepshead
kind: open
themes: [taking-the-trick]
difficulty: medium
rating: 1020
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AS
  hands:
  - QH JD 8C JC 9D 9S
  - QD KS KC 10D AD 10S
  - 9C JS JH 8H 10H 8D
  - QC 9H 8S AC 7H 7C
  - 7D 7S KH AS QS AH
  blind: 10C KD
  declarer: 0
  bury: 10C 8C
  play: JD AD JH QC 7D 8S AS 9S 10S 8D 9C 7C 7S KD KC JC
  target: 61
  proof:
    lines:
    - QD JS 7H QS KH 9D 10D 10H 9H KS 8H AC AH QH
    - QD JS 7H QS KH 9D KS 8H 9H QH 10D 10H AC AH
    - 10D JS 7H QS KH 9D QD 10H 9H KS 8H AC AH QH
