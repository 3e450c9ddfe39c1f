version: 1
id: pewvq3yp
game: sheepshead
kind: open
themes: [seeking]
difficulty: medium
rating: 1180
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AC
  hands:
  - 9D 7D KC 7C 8S AC
  - KH AH 10C QC 8H JH
  - 7S 8D 9C 10D QS 9H
  - QH 9S JC 10H JS 7H
  - JD KD AD 8C QD AS
  blind: KS 10S
  declarer: 4
  bury: 10S KS
  play: 9D JH 8D JS QD KD 7D QC 10D JC
  target: 61
  proof:
    lines:
    - 10C 9C QH 8C AC 9S AS 8S AH 7S JD 7C KH QS 10H 9H 7H AD KC 8H
    - 10C 9C QH 8C AC 9S AS 8S AH 7S JD 7C 8H QS 10H 9H 7H AD KC KH
    - 10C 9C QH 8C AC 9S AS 8S KH 7S JD 7C AH QS 10H 9H 7H AD KC 8H
    - 10C 9C QH 8C AC 9S AS 8S KH 7S JD 7C 8H QS 10H 9H 7H AD KC AH
    - 10C 9C QH 8C AC 9S AS 8S 8H 7S JD 7C AH QS 10H 9H 7H AD KC KH
    - AH 9H 7H AD KC AS 8S 8H 7S 9S JD 7C 10C QS QH 9C 10H 8C AC KH
    - KH 9H 7H AD KC AS 8S 8H 7S 9S JD 7C AH QS QH 9C 10H 8C AC 10C
    - 8H 9H 7H AD KC AS 8S KH 7S 9S JD 7C AH QS QH 9C 10H 8C AC 10C
