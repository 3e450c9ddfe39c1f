version: 1
id: pail3vqp
game: sheepshead
kind: hidden
themes: [overtaking-a-friend]
difficulty: hard
rating: 1560
question:
  ask: hidden-card
  rules: sheepshead
  contract: call-AS
  hands:
  - 8S 10C AD AS KD 10H
  - QD 8D 9S KC 7C QC
  - 9H KS JH KH QS AC
  - JS 8H JC 10D 9C 7D
  - JD 9D 7S QH 8C 10S
  blind: AH 7H
  declarer: 1
  bury: KC 7C
  play: KD QC JH 7D 9D 8D QS 10D JD AD KS JS 10S AS 9S 9C 8C 10C
  proof:
    good: {QD: 34}
    poor: {7H: 5, AH: 3}
    lead: {rollouts: 15, solves: 14}
