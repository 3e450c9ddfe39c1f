version: 1
id: py6o7u5t
game: sheepshead
kind: rule
themes: [following-suit]
difficulty: easy
rating: 750
question:
  ask: legal-cards
  rules: sheepshead
  contract: call-AH
  hands:
  - 9S 8C QD KD KS 7C
  - KH QH AD 9C JC 10C
  - 9H 8S 10S 7S QC 7H
  - KC JH AC 8H 9D AH
  - AS 10D 8D QS JS 7D
  blind: 10H JD
  declarer: 4
  bury: 10D AS
  play: 7C 9C 7H AC 7D JD KD AD QC
  traps: [only-diamonds-are-trump]
