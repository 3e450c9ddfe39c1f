version: 1
id: p4oq5crg
game: sheepshead
kind: hidden
themes: [what-to-keep]
difficulty: medium
rating: 1250
question:
  ask: hidden-card
  rules: sheepshead
  contract: call-AH
  hands:
  - 10S KH 10H QD 8C QH
  - QS JS AC JD 7H 7D
  - 9D KS 7C QC 8H 9S
  - 10D AH 7S JH AD KC
  - JC 8S 10C 9H 8D KD
  blind: AS 9C
  declarer: 1
  bury: AC 9C
  play: 10H 7H 8H AH 9H JH 8D QD QS 9D JD QC 10D
  proof:
    good: {KD: 18}
    poor: {JC: 8}
    lead: {rollouts: 10, solves: 15}
