version: 1
id: p4gcpkne
game: sheepshead
kind: deduce
themes: [placing-cards]
difficulty: medium
rating: 1280
question:
  ask: must-hold
  rules: sheepshead
  contract: call-AS
  hands:
  - 10C 8C 9C QC JD KC
  - 9S AC 8D JS AH 7S
  - 10H AS QD 7C 10D KD
  - JC 7H 8H 9H JH KS
  - AD QS KH QH 7D 9D
  blind: 8S 10S
  declarer: 4
  bury: 10S KH
  play: 8C AC 7C 7H AD QS QC 8D KD JH 9C 7S 10H 8H 7D QH JD JS 10D JC
  seat: 4
  who: 0
  proof: {deals: 90}
