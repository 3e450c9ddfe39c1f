version: 1
id: pfypg5oj
game: sheepshead
kind: hidden
themes: [what-to-keep]
difficulty: medium
rating: 1320
question:
  ask: hidden-card
  rules: sheepshead
  contract: call-AS
  hands:
  - AS KS 9H JC 9C JD
  - 7D QC 7S JH 8D 9S
  - 7H 8C 10D KC AH 10H
  - 10C QS AC 8H KH QH
  - KD 8S 10S QD 7C AD
  blind: 9D JS
  declarer: 1
  bury: 7D 9S
  play: JC QC 10D QH KD JH AH QS
  proof:
    good: {AD: 3}
    poor: {QD: 1}
    lead: {rollouts: 12, solves: 11}
