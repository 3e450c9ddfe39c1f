version: 1
id: pzjrkkio
game: sheepshead
kind: rule
themes: [trump-order]
difficulty: easy
rating: 830
question:
  ask: who-takes-it
  rules: sheepshead
  contract: call-AS
  hands:
  - 8D AS JS AC 8S JC
  - 10S JD 9S JH AD AH
  - KD QC 7S QS KC 10C
  - 9H 8C 9C 9D KS QD
  - 7C 10H 8H 7D 7H 10D
  blind: KH QH
  declarer: 2
  bury: 10C KC
  play: JC AD QH 9D 7D QC QD 10D 8D JD
  seat: 3
  traps: [trump-suit-goes-first]
