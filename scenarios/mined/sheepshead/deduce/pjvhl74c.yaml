version: 1
id: pjvhl74c
game: sheepshead
kind: deduce
themes: [counting-trumps]
difficulty: easy
rating: 920
question:
  ask: trumps-left
  rules: sheepshead
  contract: call-AC
  hands:
  - KC 10S JS 8H 10D 7S
  - QC QS 10C 7H AH 7D
  - AD 8D AS JC QD 9S
  - KD AC 9H 10H 9D JH
  - QH 9C 7C KS KH 8S
  blind: 8C JD
  declarer: 1
  bury: 10C 7H
  play: KC 8C AD AC 7C AS KD 8S 7S AH JH QH 10D QS 8D
  seat: 1
  proof: {deals: 109760}
