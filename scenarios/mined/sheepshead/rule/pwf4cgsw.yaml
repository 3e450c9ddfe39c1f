version: 1
id: pwf4cgsw
game: sheepshead
kind: rule
themes: [following-suit]
difficulty: easy
rating: 850
question:
  ask: legal-cards
  rules: sheepshead
  contract: alone
  hands:
  - 9H 7H 9S 7D QD 10H
  - JD 8D AD KH QS 8S
  - AH JC AC KS 10S JS
  - KC 10C 9C QH 7S 7C
  - 9D AS KD 8C 8H JH
  blind: 10D QC
  declarer: 1
  bury: 8S KH
  play: 7H 8D AH QH 8H 7C 8C 7D 10D
  traps: [trump-follows-its-suit]
