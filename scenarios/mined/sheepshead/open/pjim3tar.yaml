version: 1
id: pjim3tar
game: sheepshead
kind: open
themes: [ducking]
difficulty: medium
rating: 1200
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AC
  hands:
  - QC 10C 8H QD 7H 8C
  - JC JS 10D AS 7C JH
  - 7S 10S 8S QS 8D AD
  - 7D KH 9S AH KS 9C
  - KC AC 9H KD 9D JD
  blind: 10H QH
  declarer: 1
  bury: AS 10H
  play: 10C 7C AD 9C AC 7S 9S KD 8C 10D JH
  target: 61
  proof:
    lines:
    - QS 7D 9D QD 10S KS 9H QC JS 7H JC 8S KH KC QH 8D AH JD 8H
    - 8D 7D 9D QD 7H JS QS AH 9H 8S KS KC 8H QH JC 10S KH JD QC
    - 8D 7D 9D QD 7H JS 10S KH 9H JC QS AH JD QC 8H QH 8S KS KC
    - 8D 7D 9D QD 7H JS 8S KH 9H JC QS AH JD QC 8H QH 10S KS KC
