version: 1
id: pnwlgukr
game: sheepshead
kind: hidden
themes: [overtaking-a-friend]
difficulty: medium
rating: 1170
question:
  ask: hidden-card
  rules: sheepshead
  contract: call-AH
  hands:
  - JH 7D AS QD 9C KH
  - 10H 7S KS 9H 8S AD
  - AC 8D 8H 10D QH JC
  - 10S AH QC 7H JD KD
  - 10C JS 8C 9S KC 9D
  blind: 7C QS
  declarer: 2
  bury: AC 7C
  play: KH 10H 8H AH 9D 8C 9C 9H 10D 10S QS KD JS 7D AD JC
  proof:
    good: {QC: 100}
    poor: {JD: 100}
    lead: {rollouts: 16, solves: 16}
