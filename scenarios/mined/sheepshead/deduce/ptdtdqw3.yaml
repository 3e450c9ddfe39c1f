version: 1
id: ptdtdqw3
game: sheepshead
kind: deduce
themes: [reading-voids]
difficulty: medium
rating: 1000
question:
  ask: sure-voids
  rules: sheepshead
  contract: call-AC
  hands:
  - JD 9C KS KD QC JS
  - 8H 10C 9S QS AC 7H
  - AD AS 10S 9D QD 7S
  - 9H 7D 8D 8S AH 7C
  - 8C 10H JC QH JH KC
  blind: 10D KH
  declarer: 0
  bury: KS KH
  play: QC QS 9D 7D JH JD 9S AD 8D JC 8C 9C AC QD 7C AS 8S QH JS 7H
  seat: 1
  suit: gras
  proof: {deals: 16200}
