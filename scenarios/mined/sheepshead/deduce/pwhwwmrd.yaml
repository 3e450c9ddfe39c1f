version: 1
id: pwhwwmrd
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
  - 8S QS 8H QD 9H 7H
  - 10S 9S 8D QH 10C QC
  - 10D 9D AC 9C 7D JS
  - 7C KC JD JC 8C KS
  - KH AH 10H JH AD AS
  blind: KD 7S
  declarer: 1
  bury: 10C 10S
  play: 8S 7S 10D KS AS AC 7C AD QD QH QC 7D JD JH QS
  seat: 1
  proof: {deals: 33600}
