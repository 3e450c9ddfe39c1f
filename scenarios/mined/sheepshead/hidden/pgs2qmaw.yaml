version: 1
id: pgs2qmaw
game: sheepshead
kind: hidden
themes: [going-high]
difficulty: medium
rating: 1240
question:
  ask: hidden-card
  rules: sheepshead
  contract: call-AS
  hands:
  - QS 8H KS KC AD 8C
  - AS AC 9C 10H QC QD
  - 9S 10S 9D 7H JD 9H
  - 10D JH 7D KH 7C AH
  - QH JS 8S 8D KD 10C
  blind: 7S JC
  declarer: 4
  bury: 10C 8S
  play: KS AS 10S 10D 7S AH JS 8H 10H 7H JC AD
  proof:
    good: {QC: 86}
    poor: {QD: 67}
    lead: {rollouts: 10, solves: 29}
