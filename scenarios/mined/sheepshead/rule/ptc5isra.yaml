version: 1
id: ptc5isra
game: sheepshead
kind: rule
themes: [hold-card]
difficulty: medium
rating: 1100
question:
  ask: legal-cards
  rules: sheepshead
  contract: call-AS
  hands:
  - KD QD 10D 9S KH QC
  - JC QS AD JD 9D 8C
  - 7D QH AC 10C 9C KC
  - KS 7S JH 10S 8D JS
  - 8S AH 9H AS 8H 7C
  blind: 10H 7H
  declarer: 0
  bury: 10H KH
  play: QC 9D 7D 8D AH KD AD QH JH 7C AC 7S 8S
  traps: [no-hold-card]
