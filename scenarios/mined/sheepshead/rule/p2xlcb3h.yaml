version: 1
id: p2xlcb3h
game: sheepshead
kind: rule
themes: [under-and-ten]
difficulty: hard
rating: 1510
question:
  ask: legal-cards
  rules: sheepshead
  contract: call-AC
  hands:
  - KS AC 7C QH 10S 8D
  - 9C 7S AD 9D 8S 10H
  - JS JH 10D AH QD 7D
  - KD 8H JD AS 7H QC
  - KH 9S 8C 10C KC 9H
  blind: JC QS
  declarer: 2
  bury: 10D AH
  under: 7D
  play: QH AD QS QC 10C AS 9S 10S 7S
  traps: [under-card-keeps-its-suit]
