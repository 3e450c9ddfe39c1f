version: 1
id: pptyuoai
game: sheepshead
kind: hidden
themes: [overtaking-a-friend]
difficulty: medium
rating: 1370
question:
  ask: hidden-card
  rules: sheepshead
  contract: call-AC
  hands:
  - AC AD 9H 8S 8H JS
  - 8C JC 7S QH JD JH
  - 7H 10S 9D KD 10D 8D
  - 7C QS 9S QD 10H AH
  - 10C 7D KS QC 9C KC
  blind: KH AS
  declarer: 1
  bury: 7S KH
  play: JS JD 10D QD 7D 7C 10C AC 8C KD 7H 10H
  proof:
    good: {QC: 79}
    poor: {KS: 59, 9C: 58, KC: 58}
    lead: {rollouts: 9, solves: 14}
