version: 1
id: pfhd2mc6
game: sheepshead
kind: hidden
themes: [cashing]
difficulty: hard
rating: 1570
question:
  ask: hidden-card
  rules: sheepshead
  contract: call-AH
  hands:
  - 9C AD QC QD 9S 7H
  - QS AC 9D QH 8D 9H
  - 8S 8H 7D KH JS 10D
  - 7C KC KD 7S 8C 10S
  - AH JH JC JD 10H AS
  blind: 10C KS
  declarer: 0
  bury: 10C 9C
  play: QC 8D 7D KD JD QD 9D 10D 10S JH 9S 9H 8S 7S AS
  proof:
    good: {AH: 84}
    poor: {JC: 59}
    lead: {rollouts: 18, solves: 14}
