version: 1
id: pugwoz22
game: sheepshead
kind: open
themes: [which-trump]
difficulty: medium
rating: 1280
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AC
  hands:
  - 10H 8S JS 9S JC 8C
  - AC 7S KC KS 8H 9H
  - 9D KH QH 7C JD QD
  - KD QC AS QS JH 10C
  - 10D 10S AD 9C AH 7H
  blind: 7D 8D
  declarer: 2
  bury: 7D KH
  play: 8C AC 7C 10C 9C 7S 8D AS 10S 8S
  target: 61
  proof:
    lines:
    - QH QS AD JS 8H JH 10D JC KC QD 9D KD AH 10H 9H QC 7H 9S KS JD
    - QH QS AD JS 8H JH 10D JC KC JD 9S KS 9D KD AH QC 7H 10H 9H QD
    - QH QS AD JS 8H JH 10D JC KC 9D 9S KS QD KD 7H JD QC AH 10H 9H
    - QD QS AD JS 8H JH 10D JC KC QH 9D KD AH 10H 9H QC 7H 9S KS JD
    - QD QS AD JS 8H JH 10D JC KC JD 9S KS 9D KD AH QC 7H 10H 9H QH
    - QD QS AD JS 8H JH 10D JC KC 9D 9S KS QH KD 7H JD QC AH 10H 9H
    - JD KD 10D JS 8H 9S KS QD JH 7H 9D QS AD JC 9H QC AH 10H KC QH
    - 9D KD 10D JS 8H 9S KS QD JH 7H JD QS AD JC 9H QC AH 10H KC QH
