version: 1
id: psnfkthp
game: sheepshead
kind: deduce
themes: [counting-trumps]
difficulty: medium
rating: 1360
question:
  ask: fewest-trumps
  rules: sheepshead
  contract: call-AS
  hands:
  - 7C KC 10D JS QS 8C
  - QD AC 9D 7D 8S JH
  - 7H AD QH QC 8D KS
  - JC AH 9H 7S KD 8H
  - AS 10C JD 10S 10H 9S
  blind: KH 9C
  declarer: 1
  bury: 9C KH
  play: 7C AC AD JC 10C 7S AS 10D 8S KS 8C 7D QC AH 9S 7H 8H 10H QS 9D
  seat: 0
  who: 1
  proof: {deals: 13230}
