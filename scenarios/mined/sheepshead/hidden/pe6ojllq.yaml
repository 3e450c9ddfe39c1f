version: 1
id: pe6ojllq
game: sheepshead
kind: hidden
themes: [ducking]
difficulty: hard
rating: 1550
question:
  ask: hidden-card
  rules: sheepshead
  contract: call-AC
  hands:
  - 8S JC 10D 10S 7H 7S
  - JS 8C 7D QC KD 9C
  - QS JD AD 10C JH AH
  - 8H QH AC 10H 9D KC
  - QD 9H KH 9S KS 7C
  blind: 8D AS
  declarer: 1
  bury: 9C AS
  play: 7S 7D AD QH KS 9D QD 10D QC JD 8D JH 8H KH JC 8S KD
  proof:
    good: {10C: 0}
    poor: {AH: 0, QS: 0}
    lead: {rollouts: 18, solves: 20}
