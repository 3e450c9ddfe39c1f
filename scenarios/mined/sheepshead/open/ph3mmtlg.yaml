version: 1
id: ph3mmtlg
game: sheepshead
kind: open
themes: [smearing]
difficulty: hard
rating: 1480
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AS
  hands:
  - 7S 9S QC AD JC JS
  - JD 8H 10S QH KH QD
  - AC AH 7D 7H JH 8S
  - 9D AS 10H 8D 9C 7C
  - QS 9H KS 10D KD KC
  blind: 10C 8C
  declarer: 0
  bury: 10C 8C
  play: QC JD 7D 8D KD JS QD JH 9D
  target: 61
  proof:
    lines:
    - QS 9H AD 8H 7H 10H 7S 10S 8S AS KS 7C KC JC QH AC KH AH 9C 10D 9S
    - 10D QH AC 10H QS JC KC AD 8H 8S 7C 7S 10S 7H AS KS 9C 9H 9S KH AH
    - 10D QH AC 10H QS JC KS 7S 10S 8S AS 7C KC AD 8H 7H 9S KH AH 9C 9H
    - 10D QH AC 10H QS JC 9H 7S KH AH 7C 8S AS KS 9S 10S 9C KC AD 8H 7H
