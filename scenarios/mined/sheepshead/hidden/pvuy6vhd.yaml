version: 1
id: pvuy6vhd
game: sheepshead
kind: hidden
themes: [seeking]
difficulty: hard
rating: 1450
question:
  ask: hidden-card
  rules: sheepshead
  contract: call-AH
  hands:
  - QS KC 10C 8H AH AC
  - 9S 7D 7C 10S 9C JH
  - 8C 10H KD 7S 10D 8S
  - 9D 9H QC AD JC JD
  - QH 7H AS 8D KS QD
  blind: JS KH
  declarer: 3
  bury: AD KH
  play: QS 7D KD 9D 8D AC 7C 8C JD QD
  proof:
    good: {7H: 46}
    poor: {KS: 23, AS: 22, QH: 20}
    lead: {rollouts: 30, solves: 24}
