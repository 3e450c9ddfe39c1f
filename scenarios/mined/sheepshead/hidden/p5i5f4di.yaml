version: 1
id: p5i5f4di
game: sheepshead
kind: hidden
themes: [taking-the-trick]
difficulty: hard
rating: 1600
question:
  ask: hidden-card
  rules: sheepshead
  contract: call-AC
  hands:
  - JS 7D 8D KD QD 9C
  - KS 7H AS KC 8H AH
  - JH 10S 9D KH JD 7S
  - 9H JC AD 10H QC 8S
  - AC 10D QS 8C 10C 7C
  blind: QH 9S
  declarer: 0
  bury: KD 9S
  play: JS KC 9D JC QS 10D
  proof:
    good: {QH: 70, QD: 70}
    poor: {8D: 56, 7D: 56}
    lead: {rollouts: 10, solves: 13}
