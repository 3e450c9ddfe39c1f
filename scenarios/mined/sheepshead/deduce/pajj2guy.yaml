version: 1
id: pajj2guy
game: sheepshead
kind: deduce
themes: [counting-trumps]
difficulty: medium
rating: 1360
question:
  ask: fewest-trumps
  rules: sheepshead
  contract: call-AH
  hands:
  - JC KC QC 8S 9H JS
  - 8D 7D 9D KH AC QS
  - 10D 7C 9C QD 8H 7S
  - KS 10C JH AS QH JD
  - KD 10H 7H AH 9S 8C
  blind: AD 10S
  declarer: 1
  bury: AC 10S
  play: 9H KH 8H JD AH AS 9S 8S AD 7S 7D 10D JH KD JS KC 8D 7C 10C 8C
  seat: 4
  who: 1
  proof: {deals: 37800}
