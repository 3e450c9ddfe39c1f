version: 1
id: pjllgr7z
game: sheepshead
kind: open
themes: [what-to-keep]
difficulty: hard
rating: 1870
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AH
  hands:
  - AS AC 9C 9D 7S KD
  - QD 8S KS 9H QH KH
  - JD 7D 10H AH 10S JH
  - AD 7H QC 7C 8H QS
  - 8C JC 10D JS KC 9S
  blind: 10C 8D
  declarer: 3
  bury: 10C 7C
  play: AC QD 10S QS 8C QC
  target: 61
  proof:
    lines:
    - JC 9D QH JD 8D JS KD KS 7D 9S 7S 8S 10H AD 7H 10D AS KH AH KC 9C 9H JH 8H
    - JS 9D QH JD 8D JC KD KS 7D 9S 7S 8S 10H AD 7H 10D AS KH AH KC 9C 9H JH 8H
    - 10D 9D QH JD 7H JC AS KH AH 9S 7S 8S 10H AD 8H KC 9C 9H JH 7D 8D JS KD KS
    - 10D 9D QH JD 7H JS AS KH AH 9S 7S 8S 10H AD 8H KC 9C 9H JH 7D 8D JC KD KS
    - 10D 9D QH JD 7H KC KD KH AH 9C 9H 10H 8D JC JS AS KS 7D AD 9S 7S 8S JH 8H
    - 10D 9D QH JD 7H KC KD KH AH 9C 9H 10H 8D JC 9S 7S 8S JH AD 7D 8H JS AS KS
    - 10D 9D QH JD 7H KC KD KH AH 9C 9H 10H 8D JS JC AS KS 7D AD 9S 7S 8S JH 8H
    - 10D 9D QH JD 7H KC KD KH AH 9C 9H 10H 8D JS 9S 7S 8S JH AD 7D 8H JC AS KS
    - 10D 9D QH JD 7H KC KD KH AH 9C 9H 10H 8D 9S 8H JS AS KS 7D JC 7S 8S JH AD
    - 10D 9D QH JD 7H 9S KD KH AH 7S 8S 10H AD JS KC 9C 9H JH 8H 7D 8D JC AS KS
