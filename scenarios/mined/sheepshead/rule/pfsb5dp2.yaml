version: 1
id: pfsb5dp2
game: sheepshead
kind: rule
themes: [following-suit]
difficulty: easy
rating: 850
question:
  ask: legal-cards
  rules: sheepshead
  contract: call-AC
  hands:
  - 10S 10H 9S 7H QC JH
  - QS 10C 7D 9H QD KD
  - 8H KH JD 7S 7C 10D
  - KC 8D AC JC QH KS
  - 8S 8C JS AD 9D AS
  blind: AH 9C
  declarer: 1
  bury: 10C 9H
  play: 9S KD 7S KS
  traps: [trump-follows-its-suit]
