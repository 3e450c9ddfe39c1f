version: 1
id: p67jc22u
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
  - 10S JD AH JC QC 8D
  - 8H 7C 10D JS AD 9D
  - 8S 7S KS KD 9C 10C
  - 8C KC 10H 9S QD QS
  - JH AS 7D AC QH 7H
  blind: KH 9H
  declarer: 0
  bury: KH 9H
  play: QC 9D KD QD 7D JD 10D 10C QS JH 9S AS 10S AD KS 7C 9C 8C AC AH
  seat: 0
  proof: {deals: 786}
