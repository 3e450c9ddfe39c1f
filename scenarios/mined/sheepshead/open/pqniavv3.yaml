version: 1
id: pqniavv3
game: sheepshead
kind: open
themes: [holding-back]
difficulty: hard
rating: 1400
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AC
  hands:
  - KS 8S QC 9C KD 7D
  - AD 9S KC AC JD 8D
  - AH 9D QS JC 8C 10D
  - 9H JH QH KH JS AS
  - 7H 10C 7S 10H 7C 10S
  blind: 8H QD
  declarer: 2
  bury: AH 8H
  play: 9C AC 8C JH 10C AS
  target: 61
  proof:
    lines:
    - 10S 8S 9S 10D JC QH 10H KD 8D 9H 7H KS KC QD QS JS 7C QC JD 7D AD 9D KH 7S
    - 7S 8S 9S 10D JC QH 7C KD 8D 9H 7H KS KC QD QS JS 10H QC JD 7D AD 9D KH 10S
    - 7S 8S 9S 10D JC QH 10S KD 8D 9H 10H QC JD 9D KS KC QD KH 7C QS JS 7H 7D AD
    - 7S 8S 9S 10D JC QH 10S KD 8D 9H 7H KS KC QD QS JS 10H QC JD 7D AD 9D KH 7C
    - 7S 8S 9S 10D JC QH 10H KD 8D 9H 7H KS KC QD QS JS 10S QC JD 7D AD 9D KH 7C
    - 7S 8S 9S 10D JC QH 7H KD 8D 9H 10H KS KC QD QS JS 10S QC JD 7D AD 9D KH 7C
