version: 1
id: pc2g4gfe
game: sheepshead
kind: hidden
themes: [overtaking-a-friend]
difficulty: hard
rating: 1490
question:
  ask: hidden-card
  rules: sheepshead
  contract: call-AC
  hands:
  - 9C KD JD QS 9D JH
  - QH 7C QC 9H JS 7H
  - AS 10S JC 10C 8D 8C
  - 10D KS 10H 8H AH KC
  - 9S KH 8S AC 7S AD
  blind: 7D QD
  declarer: 0
  bury: KD 7D
  play: JD JS 8D 10D AD 7C 10C KC AC 9C 7S 9D QH AS KS 7H
  proof:
    good: {JC: 72}
    poor: {8C: 30, 10S: 28}
    lead: {rollouts: 20, solves: 18}
