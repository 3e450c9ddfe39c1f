version: 1
id: pmvjgmt6
game: sheepshead
kind: open
themes: [trump-in-defence]
difficulty: medium
rating: 1000
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AH
  hands:
  - 7C 7S 8D 8H KD AH
  - 10H QS KH KC QC JS
  - JH 10D 8C 9S 9C 7D
  - 10C 10S AS 9H KS JD
  - QD 7H JC AD 8S QH
  blind: AC 9D
  declarer: 1
  bury: KC 10H
  play: KD QS 7D JD AD QC JH 9H JC 8D 9D 10D 10C QD 7S
  target: 61
  proof:
    lines:
    - QH 7C JS 9S 10S 8S 8H AC 8C AS KS 7H AH KH 9C
    - QH 7C JS 9S 10S 7H AH KH 8C KS 8H AC 9C AS 8S
    - 8S 7C JS 9S KS KH 8C 10S 7H AH 8H AC 9C AS QH
    - 7H AH KH 9S KS 7C AC 8C AS QH 8S 8H JS 9C 10S
