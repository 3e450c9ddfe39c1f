version: 1
id: pv3teoeh
game: sheepshead
kind: open
themes: [smearing]
difficulty: hard
rating: 1460
question:
  ask: open-ending
  rules: sheepshead
  contract: alone
  hands:
  - 8C 7S 10H 8H 9C AH
  - AS AC KS 8D 7D 8S
  - QS 10C QD KH 9S KC
  - JC 7H 10D 10S JH QC
  - JS 7C 9D 9H KD AD
  blind: QH JD
  declarer: 3
  bury: 10S 7H
  play: AH 7D KH 10D 9H QC 9D 7S 8D QD QH
  target: 61
  proof:
    lines:
    - JS 10H AS QS 9S JD 7C 8H 8S JC KD 8C KS KC JH AD 9C AC 10C
    - AD 8C AS QS 9S JD JS 10H KS 7C 9C AC KC JH JC KD 8H 8S 10C
    - AD 8C AS QS 9S JD KD 9C 8S JC JS 8H KS KC JH 7C 10H AC 10C
    - AD 8C AS QS 9S JD 7C 9C 8S JC JS 8H KS KC JH KD 10H AC 10C
    - AD 8C AS QS 9S JD 7C 9C 8S JC KD 8H KS KC JH JS 10H AC 10C
    - KD 8C AS QS 9S JD 7C 9C 8S JC AD 8H KS KC JH JS 10H AC 10C
