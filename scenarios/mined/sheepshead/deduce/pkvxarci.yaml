version: 1
id: pkvxarci
game: sheepshead
kind: deduce
themes: [placing-cards]
difficulty: medium
rating: 1280
question:
  ask: must-hold
  rules: sheepshead
  contract: alone
  hands:
  - AH KH JD 9H 8H KC
  - 7C AC 10C JC 7D JH
  - 9D 8S 8C 10D 10S 9C
  - AS JS QS 9S KS 7S
  - 8D KD 7H AD QD QH
  blind: QC 10H
  declarer: 4
  bury: 10H 7H
  play: AH 7C 8C 7S AD QC JD 7D 9D JS QH KC JH 10D QS
  seat: 4
  who: 0
  proof: {deals: 1680}
