version: 1
id: plelsc5w
game: sheepshead
kind: deduce
themes: [counting-trumps]
difficulty: medium
rating: 1270
question:
  ask: fewest-trumps
  rules: sheepshead
  contract: call-AC
  hands:
  - KS 7S AD QC JH AH
  - 8H AS 7H QD 8S JD
  - 10C 10S 7C 9C QS JS
  - QH 9H JC 8C 7D 10D
  - 9D AC KD 10H 8D KC
  blind: KH 9S
  declarer: 3
  bury: 9S KH
  play: AH 7H QS 9H 10H 10C 8C AC AD AS 7S 8S 10S 10D KC
  seat: 3
  who: 0
  proof: {deals: 53760}
