version: 1
id: p7vx7rws
game: sheepshead
kind: open
themes: [what-to-keep]
difficulty: medium
rating: 1300
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AC
  hands:
  - 10H JS AS KS 10C 7D
  - 8H 10S 9S JC QC 9H
  - AH AD 9D 10D KC QH
  - 9C 7S QS 7C 8S AC
  - 8D QD KH JH 8C 7H
  blind: JD KD
  declarer: 2
  bury: AD AH
  play: 10C JC KC AC 8C 8H 10D 7C 7H 10H JD QS 8D
  target: 61
  proof:
    lines:
    - JS QC 9H KD 9C KH 7D QH 7S JH AS 9S 9D 8S QD KS 10S
    - JS QC 9H KD 9C KH 7D QH 7S JH KS 9S 9D 8S QD AS 10S
    - JS QC 9H KD 9C KH AS 9D 7S QD 7D 10S JH KS 9S QH 8S
    - JS QC 9H KD 9C KH KS 9D 7S QD 7D 10S JH AS 9S QH 8S
    - 7D QC 9H 9D 9C KH JS AS 9S KD 7S QD JH KS 10S QH 8S
