version: 1
id: ptoj3zoz
game: sheepshead
kind: deduce
themes: [counting-trumps]
difficulty: medium
rating: 1270
question:
  ask: fewest-trumps
  rules: sheepshead
  contract: call-AS
  hands:
  - AH 7C JD 8S 9D 7D
  - 10D 9H 8C AD 8H QC
  - 9S AS 7S KD KC JS
  - 9C QS 7H JH 8D 10S
  - KH KS 10C QD JC QH
  blind: AC 10H
  declarer: 4
  bury: 10H KH
  play: 8S AD AS 10S KS 8H KC 7H JC AH QD 7D 10D JS QS 9C 10C 7C 8C 7S
  seat: 4
  who: 1
  proof: {deals: 1440}
