version: 1
id: p522sodc
game: sheepshead
kind: rule
themes: [under-and-ten]
difficulty: hard
rating: 1510
question:
  ask: legal-cards
  rules: sheepshead
  contract: call-AH
  hands:
  - 7S KD AH 8C KS QH
  - 9C 8D JS JC 10C 8S
  - 10H 7C KH 9D 9S JD
  - JH 10S 9H 7H AD 8H
  - AS QC 7D QD KC 10D
  blind: QS AC
  declarer: 4
  bury: AC KC
  under: 7D
  play: QH 8D 9D JH 10D KD JS JD AD
  traps: [under-card-keeps-its-suit]
