version: 1
id: ptb55cac
game: sheepshead
kind: open
themes: [smearing]
difficulty: medium
rating: 1280
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AC
  hands:
  - QS 10C QD 8D 8S 10S
  - JS 8H KH JH AC AD
  - QH QC 9C 9H JC JD
  - KC 10D 7H 10H 7C KD
  - 9D AH AS 8C 7S KS
  blind: 7D 9S
  declarer: 2
  bury: 9S 9H
  play: 10C AC 9C 7C 8C JS QC KD 9D 8D JD 10D
  target: 61
  proof:
    lines:
    - AS QD JH QS AD 7D 10H KS 8S KH JC 7H 7S QH KC AH 10S 8H
    - AS QD JH QS AD 7D 10H 7S 8S KH JC 7H KS QH KC AH 10S 8H
    - AS QD JH QS AD 7D 10H AH 8S KH JC 7H 7S QH KC KS 10S 8H
    - KS QD JH QS AD 7D 10H AH 8S KH JC 7H 7S QH KC AS 10S 8H
    - 7S QD JH QS AD 7D 10H AH 8S KH JC 7H KS QH KC AS 10S 8H
    - AH QD JH QS AD 7D 10H AS 8S KH JC 7H 7S QH KC KS 10S 8H
    - AH QD JH QS AD 7D 10H KS 8S KH JC 7H 7S QH KC AS 10S 8H
    - AH QD JH QS AD 7D 10H 7S 8S KH JC 7H KS QH KC AS 10S 8H
