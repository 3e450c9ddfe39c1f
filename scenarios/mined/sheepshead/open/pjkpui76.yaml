version: 1
id: pjkpui76
game: sheepshead
kind: open
themes: [overtaking-a-friend]
difficulty: hard
rating: 1880
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AH
  hands:
  - 10H KS QD 9D AD 9H
  - 10D QH AS QS 8S KD
  - KH 7S 7D JS 8D 7C
  - 8C AC JD QC JH 9S
  - 10C 10S 8H KC 9C AH
  blind: JC 7H
  declarer: 1
  bury: AS 8S
  play: 10H 7H KH JD AH AC 10C
  target: 61
  proof:
    lines:
    - QD QH 7C KD 7D JH 8H AD 8C KC 9D JC 7S 10D JS QC 9C KS 9S 10S 9H QS 8D
    - QD QH 7C KD 7D JH 8H AD 8C KC 9D JC 7S 10D JS QC 9C 9H 9S 10S KS QS 8D
    - QD QH 7C KD 7D JH 8H AD 8C KC KS JC 7S 10D JS QC 9C 9D 9S 10S 9H QS 8D
    - QD QH 7C KD 7D JH 8H AD 8C KC 9H JC 7S 10D JS QC 9C 9D 9S 10S KS QS 8D
    - QD QH 7C KD 7D JH 8H 9D 8C KC 9H JC 7S 10D JS QC 9C AD 9S 10S KS QS 8D
    - AD JC 7C QS 7D QC 8H 9D 8C 9C KS KD JS 7S 9S 10S QD QH 10D 8D JH KC 9H
    - 9D 10D 7C QS 7D QC 8H AD 8C 9C KS KD JS 7S 9S 10S QD QH JC 8D JH KC 9H
    - KS 10D 7C QS 7D QC 8H AD 8C KC 9H JC 7S QH 8D JH 10S 9D KD JS 9S 9C QD
    - 9H 10D 7C QS 7D QC 8H AD 8C KC 9D KD JS 7S 9S 10S KS JC QH 8D JH 9C QD
