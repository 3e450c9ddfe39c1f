version: 1
id: pp44nl5x
game: sheepshead
kind: deduce
themes: [counting-trumps]
difficulty: medium
rating: 1270
question:
  ask: fewest-trumps
  rules: sheepshead
  contract: call-AH
  hands:
  - KH 7C 9S 10C KD JH
  - 8S 8C 8H 10D 9H KC
  - 8D QH 10S AC QS 7S
  - JC 10H JS AH AD AS
  - KS JD 9C QC QD 9D
  blind: 7H 7D
  declarer: 2
  bury: 10S 7S
  play: KH 8H 7H AH 9D 9C 7C 8C AC AS QS AD QC KD 10D KS 9S 8S 7D 10H
  seat: 1
  who: 2
  proof: {deals: 28350}
