version: 1
id: pd4qrldy
game: sheepshead
kind: deduce
themes: [counting-trumps]
difficulty: medium
rating: 1360
question:
  ask: fewest-trumps
  rules: sheepshead
  contract: call-AC
  hands:
  - 9H JC JD KD KC JH
  - KH 7S 8C AC 10H AD
  - KS 8D AS QC 9S QD
  - QH AH 7D 10D QS 7H
  - 9C 7C 9D 10S 8H JS
  blind: 10C 8S
  declarer: 2
  bury: KS 9S
  play: KC AC 10C 10D 7C AH 8H 9H 10H 8D QC 7D 9D KD AD AS QH 10S JD 7S
  seat: 1
  who: 3
  proof: {deals: 11700}
