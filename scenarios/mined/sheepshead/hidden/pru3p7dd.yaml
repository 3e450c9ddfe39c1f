version: 1
id: pru3p7dd
game: sheepshead
kind: hidden
themes: [overtaking-a-friend]
difficulty: hard
rating: 1550
question:
  ask: hidden-card
  rules: sheepshead
  contract: call-AC
  hands:
  - 7H 7C 10D 10C QD AH
  - 10H JC QC 8H KC JH
  - 8D AS KD 10S 7D JS
  - KS QS 9D AC KH 9H
  - 8C JD 7S 8S 9S QH
  blind: 9C AD
  declarer: 2
  bury: AS 10S
  play: 10C KC 9C AC 8C QS JD 10D QC 7D 8H AD KH QH AH 7S
  proof:
    good: {QD: 84}
    poor: {7H: 64, 7C: 63}
    lead: {rollouts: 20, solves: 21}
