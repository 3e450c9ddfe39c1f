version: 1
id: pmkkeqk3
game: sheepshead
kind: rule
themes: [the-called-card]
difficulty: medium
rating: 1000
question:
  ask: legal-cards
  rules: sheepshead
  contract: call-AH
  hands:
  - QH QD AC 9D 10D KH
  - KS JS 9H JC QS KD
  - 10C 10S JH 9C 7C 7D
  - QC AD 10H 7H 8H JD
  - 8D AH 7S AS 8S 9S
  blind: KC 8C
  declarer: 0
  bury: KC 8C
  play: QD KD 7D AD 8D 9D JS JH JD
  traps: [called-card-is-free]
