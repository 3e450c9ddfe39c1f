version: 1
id: p3elvt4a
game: sheepshead
kind: hidden
themes: [winning-low]
difficulty: hard
rating: 1400
question:
  ask: hidden-card
  rules: sheepshead
  contract: call-AC
  hands:
  - 10D 8H 10C 10S 10H AC
  - 8C 9D QD QH AH JD
  - KD AD 7H 9H KS 8S
  - KH 9S 8D 7C JS QS
  - AS 9C QC JH JC 7S
  blind: 7D KC
  declarer: 1
  bury: KC AH
  play: 10D 7D AD JS JC 9C AC 8C KD 7C 8S 9S 7S 10S 9D JD KS 8D
  proof:
    good: {JH: 99}
    poor: {QC: 92}
    lead: {rollouts: 5, solves: 10}
