version: 1
id: pxcmq3uw
game: sheepshead
kind: deduce
themes: [finding-the-partner]
difficulty: medium
rating: 1050
question:
  ask: who-holds
  rules: sheepshead
  contract: call-AC
  hands:
  - 9S 10D QC AD JD 10S
  - 9C AH QD QH 7H 8D
  - QS KD 8S KS 8H JC
  - JH 7S 7C AC KH 8C
  - JS AS 10H 9D 9H 7D
  blind: KC 10C
  declarer: 0
  bury: 10C 10S
  play: QC 8D KD JH 7D JD QD QS 7S 9D 8S KH AS 9S AH 10H 10D 7H 8H 7C KC 9C JC
  seat: 0
  card: AC
  proof: {deals: 9}
