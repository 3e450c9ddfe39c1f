version: 1
id: p7zclfa5
game: sheepshead
kind: deduce
themes: [counting-trumps]
difficulty: medium
rating: 1360
question:
  ask: fewest-trumps
  rules: sheepshead
  contract: call-AS
  hands:
  - 9D 7S 9C 7D JH 7C
  - 8H KD 9H 9S QS 10D
  - 8S 8D 10S QH AH QD
  - 10H AS KC KS AC QC
  - JC 10C 8C JS KH 7H
  blind: JD AD
  declarer: 2
  bury: 10S AH
  play: 7S 9S 8S AS JS 7H 7D 8H AD 10H JD QC JC 9D KD AC 8C 7C 10D QD
  seat: 3
  who: 2
  proof: {deals: 4914}
