version: 1
id: pmfj677h
game: sheepshead
kind: rule
themes: [following-suit]
difficulty: easy
rating: 750
question:
  ask: legal-cards
  rules: sheepshead
  contract: call-AS
  hands:
  - KH 9H JD AS 10S 8C
  - 8D 10H KC 7C 10D QD
  - QS QH 8S JS AC 7D
  - JC AH JH 9C 9D KD
  - KS 8H 7H AD 9S 10C
  blind: QC 7S
  declarer: 2
  bury: AC 8S
  play: JD 8D
  traps: [only-diamonds-are-trump]
