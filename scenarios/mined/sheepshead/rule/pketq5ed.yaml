version: 1
id: pketq5ed
game: sheepshead
kind: rule
themes: [trump-order]
difficulty: easy
rating: 830
question:
  ask: who-takes-it
  rules: sheepshead
  contract: call-AC
  hands:
  - QS QD KH AH 9D 8H
  - 10D QC 9S AD 10C AS
  - JC JD KS JH 8S QH
  - 7C 10H 8D 7H 7S 10S
  - 7D KD KC 8C AC 9H
  blind: 9C JS
  declarer: 0
  bury: KH 8H
  play: JS AD JC 8D 7D 8S 7S 9H 9D 9S QD 10D QH 10S KD
  seat: 3
  traps: [trump-suit-goes-first]
