version: 1
id: pealzq6m
game: sheepshead
kind: deduce
themes: [counting-trumps]
difficulty: easy
rating: 920
question:
  ask: trumps-left
  rules: sheepshead
  contract: call-AS
  hands:
  - 10H QC QH AH 8S JS
  - 7S 10D KD 8D 10S AD
  - 10C JD 7H AS 9C 8H
  - JH 7C 8C JC 9D KS
  - QS AC 9S KC QD 9H
  blind: KH 7D
  declarer: 0
  bury: 10H KH
  play: QC 8D JD 9D QD JS AD 7H JC QS 9S 8S 10S AS KS 8H 7C 9H AH 10D
  seat: 0
  proof: {deals: 1350}
