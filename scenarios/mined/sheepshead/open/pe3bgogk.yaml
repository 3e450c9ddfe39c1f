version: 1
id: pe3bgogk
game: sheepshead
kind: open
themes: [escaping-schneider, holding-back]
difficulty: hard
rating: 1570
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AH
  hands:
  - 8D 10H QH 7H KS QS
  - QD 10D AC 9S 7D AD
  - JH 7S 7C KC JD 9H
  - JS AS 10S 10C 9C 8H
  - JC 8S 9D QC AH 8C
  blind: KD KH
  declarer: 0
  bury: KS 10H
  play: QS 7D JD JS 9D 8D AD JH
  target: 91
  proof:
    lines:
    - 10C JC AH 7H 10D 9H 8H AC 7C 9C 8C KD KH 9S 7S 10S 8S QH QD KC AS QC
    - 9C JC AH 7H 10D 9H 8H AC 7C 10C 8C KD KH 9S 7S 10S 8S QH QD KC AS QC
    - AS JC AH 7H 10D 9H 8H AC 7C 9C 8C KD KH 9S 7S 10C 8S QH QD KC 10S QC
    - 10S JC AH 7H 10D 9H 8H AC 7C 9C 8C KD KH 9S 7S 10C 8S QH QD KC AS QC
    - 8H JC AH 7H 10D 9H 10C AC 7C 9C 8C KD KH 9S 7S 10S 8S QH QD KC AS QC
    - 8H JC AH 7H 10D 9H 9C AC 7C 10C 8C KD KH 9S 7S 10S 8S QH QD KC AS QC
    - 8H JC AH 7H 10D 9H AS AC 7C 9C 8C KD KH 9S 7S 10C 8S QH QD KC 10S QC
    - 8H JC AH 7H 10D 9H 10S AC 7C 9C 8C KD KH 9S 7S 10C 8S QH QD KC AS QC
