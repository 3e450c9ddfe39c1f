version: 1
id: pz2go6g7
game: sheepshead
kind: rule
themes: [the-called-card]
difficulty: medium
rating: 1110
question:
  ask: legal-cards
  rules: sheepshead
  contract: call-AC
  hands:
  - 10D QC JS AS 8C QS
  - 10C 7S 7D KH JH KC
  - 10H JC QD QH KS 7H
  - 9S 8D KD JD 8H AD
  - 7C AC 9D 8S AH 9H
  blind: 9C 10S
  declarer: 0
  bury: AS 10S
  play: QC 7D JC 8D 9D QS JH QD JD AH JS 7S QH KD
  traps: [called-card-is-free]
