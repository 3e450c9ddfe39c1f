version: 1
id: pk267scg
game: sheepshead
kind: open
themes: [going-high]
difficulty: hard
rating: 1570
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AC
  hands:
  - 9C AC 7C AH KC AD
  - 10S 7S 9H JH 8S QC
  - JD KH 9S KS JC AS
  - 10D QS 7H 9D 10C 10H
  - 7D QD 8H 8D KD QH
  blind: 8C JS
  declarer: 4
  bury: KD 8H
  play: AD QC JD 10D 7D 7S 9S
  target: 61
  proof:
    lines:
    - QS 8D 7C 9D QD KC JH JC 8C AC 10S KH 10C AH 9H KS 7H QH JS 9C 8S AS 10H
    - QS 8D 7C 10C 8C AC JH AS 10S KS 9D JS AH QH KC 8S JC 7H QD 9C 9H KH 10H
    - QS 8D 7C 10H JS AH 9H KH QH KC JH JC 9D 8C AC 10S KS 10C 9C 8S AS 7H QD
    - QS 8D 7C 7H JS AH 9H KH QH KC JH JC 9D 8C AC 10S KS 10C 9C 8S AS 10H QD
    - 9D JS AH 8D 7C JH JC QS 10C 8C AC 9H KH 9C 10S KS 7H QD QH KC 8S AS 10H
    - 10C JS AH QH 7C JH JC 9D 8D 9C 10S AS QS 10H QD KC 9H KH 8C AC 8S KS 7H
    - 10H JS AH QH 7C JH JC 9D 8D 9C 10S AS QS 7H QD KC 9H KH 8C AC 8S KS 10C
    - 7H JS AH QH 7C JH JC 9D 8D 9C 10S AS QS 10H QD KC 9H KH 8C AC 8S KS 10C
