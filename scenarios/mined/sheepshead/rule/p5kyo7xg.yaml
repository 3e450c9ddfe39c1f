version: 1
id: p5kyo7xg
game: sheepshead
kind: rule
themes: [trump-order]
difficulty: easy
rating: 580
question:
  ask: who-takes-it
  rules: sheepshead
  contract: call-AC
  hands:
  - 9D 9S 10H JS 10S AH
  - 9C 7H 7D QS AS QH
  - 9H QC JH KD AC KH
  - 10D JD AD 8D 10C KC
  - 8C JC 7S QD 7C 8H
  blind: 8S KS
  declarer: 1
  bury: KS 7H
  play: AH QH KH KC 8H 7D QC AD JC 9D
  seat: 3
  traps: [sow-is-the-top-trump]
