version: 1
id: pp7lvfyp
game: sheepshead
kind: deduce
themes: [placing-cards]
difficulty: medium
rating: 1390
question:
  ask: must-hold
  rules: sheepshead
  contract: call-AC
  hands:
  - JC AD 10C KS 7C JS
  - QH QD 8C 7D 8D KH
  - QC AH 9H 8S 10H 10S
  - JH 9D 7S 7H AC 9C
  - QS 9S KD JD KC 8H
  blind: 10D AS
  declarer: 1
  bury: AS KH
  play: 10C 8C QC AC KC AH 7H 8H 7C 10D QH 10S 9D QS AD 9S KS 7D 8S 7S
  seat: 1
  who: 2
  proof: {deals: 90}
