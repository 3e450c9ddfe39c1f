version: 1
id: po3vgxdl
game: sheepshead
kind: open
themes: [which-lead]
difficulty: medium
rating: 1280
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AC
  hands:
  - 8S KC JD AD AS 8C
  - JC QC 8H 9D 9C 8D
  - 10S 7D 7C AC KD 10H
  - KS KH 9S JH JS QH
  - 7H AH QD 9H QS 10C
  blind: 10D 7S
  declarer: 1
  bury: 7S 8H
  play: 8C 9C AC JH 10C 9S QD 8S 8D 10S
  target: 61
  proof:
    lines:
    - QS AD QC KD JS 9D 7D QH AH JD KS 7H AS 10D 10H JC 7C KH 9H KC
    - AH KC 10D 10H KH QC KD JS QS JD 9D 7D QH 7H AD KS 9H AS JC 7C
    - 9H JD JC 10H KH QC KD JS QS AD 9D 7D QH AH AS KS 7H KC 10D 7C
    - 9H JD JC 10H KH QC KD JS QS AD 9D 7D QH 7H AS KS AH KC 10D 7C
    - 7H JD JC 10H KH QC KD JS QS AD 9D 7D QH AH AS KS 9H KC 10D 7C
    - 7H JD JC 10H KH QC KD JS QS AD 9D 7D QH 9H AS KS AH KC 10D 7C
