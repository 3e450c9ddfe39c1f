version: 1
id: pqqn5fv2
game: sheepshead
kind: deduce
themes: [placing-cards]
difficulty: hard
rating: 1630
question:
  ask: must-hold
  rules: sheepshead
  contract: alone
  hands:
  - 8C QD 7H 9S 7C AC
  - 10S QH AS AD QC JS
  - 10H 7D 8H KD QS AH
  - 9H 9C 7S 8D 10C KC
  - 8S 10D JD JH KS KH
  blind: JC 9D
  declarer: 1
  bury: AS 10S
  play: AC QH QS 10C KH AH 9H 8S 7H AD QC 7D 8D JD QD JC KD 7S JH 9S
  seat: 1
  who: 2
  proof: {deals: 6}
