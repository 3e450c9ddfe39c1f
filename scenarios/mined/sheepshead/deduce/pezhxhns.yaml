version: 1
id: pezhxhns
game: sheepshead
kind: deduce
themes: [reading-voids]
difficulty: easy
rating: 910
question:
  ask: sure-voids
  rules: sheepshead
  contract: call-AS
  hands:
  - 9D JH AH AD KC QD
  - KD KH 9C QS 8H 10H
  - 10C JC 10S KS AC 8C
  - QH 9H JD 8S 7D 7H
  - 7C 8D AS 7S 10D QC
  blind: 9S JS
  declarer: 0
  bury: KC AH
  play: JH KD JC 7D 8D 10S 8S AS 9S QS 9C 8C 7H 7C AD
  seat: 0
  suit: gras
  proof: {deals: 115360}
