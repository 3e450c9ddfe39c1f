version: 1
id: p7aj6ldd
game: sheepshead
kind: hidden
themes: [ducking]
difficulty: medium
rating: 1110
question:
  ask: hidden-card
  rules: sheepshead
  contract: call-AS
  hands:
  - QS AD 10S KC 9H KD
  - JD KH 8H JC 7C 8D
  - QD 7S 8S QH AH 10H
  - 9D 7D 9S KS QC AC
  - 10D 7H AS 8C JH 9C
  blind: JS 10C
  declarer: 3
  bury: 10C KS
  play: 10S 8D 7S 9S AS 8H 10H 7D 7H 9H QC 10D KD JD QD 9D JH
  proof:
    good: {AD: 75}
    poor: {QS: 12}
    lead: {rollouts: 45, solves: 42}
