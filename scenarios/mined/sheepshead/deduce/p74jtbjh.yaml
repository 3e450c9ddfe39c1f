version: 1
id: p74jtbjh
game: sheepshead
kind: deduce
themes: [reading-voids]
difficulty: medium
rating: 1000
question:
  ask: sure-voids
  rules: sheepshead
  contract: call-AS
  hands:
  - 10D KC AH 7C 10H 9S
  - 8D QC 8S 9C AD JS
  - QD 7D AC JD 9D QS
  - QH KS KH 10S JH KD
  - 9H 10C AS 7H 7S 8H
  blind: 8C JC
  declarer: 1
  bury: 9C 8C
  play: 9S 8S 7D 10S AS AC QH 10C 7C QC JS 9D KD 7S 10D 8D JD JH 7H AH
  seat: 2
  suit: eichel
  proof: {deals: 9180}
