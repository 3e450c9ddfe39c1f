version: 1
id: pt3wwrdu
game: sheepshead
kind: open
themes: [winning-low]
difficulty: medium
rating: 1250
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AH
  hands:
  - KS 9D 10D 8C 9H 10S
  - 7C KD QH JD QD 7H
  - 10C JH 8D 8S QS AS
  - AH 7S JS KH QC KC
  - JC 9C AD 10H 7D 9S
  blind: AC 8H
  declarer: 1
  bury: AC 7C
  play: 9H 7H 8D AH 10H AS 7S 9S KS KD JD JH
  target: 61
  proof:
    lines:
    - QC 7D 9D JS AD 10D QD QS 8S KC 9C 10S 8H 8C QH 10C KH JC
    - JS JC 10D 9C 8C 8H 10C KC 8S QC 7D 10S QD KH AD 9D QH QS
    - JS JC 10D 9C 8C 8H 10C KC 8S KH 7D 10S QD QH QS QC AD 9D
