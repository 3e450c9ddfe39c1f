version: 1
id: pr76sgkl
game: sheepshead
kind: hidden
themes: [what-to-keep]
difficulty: medium
rating: 1250
question:
  ask: hidden-card
  rules: sheepshead
  contract: call-AC
  hands:
  - QD AS 10C 7H 8H 10S
  - 9C KH JC 9S 8D 7S
  - JH 9H QS 10D AD 8C
  - 10H 7C 9D KD KS QH
  - 7D AH QC 8S AC KC
  blind: JD JS
  declarer: 2
  bury: AD 9H
  play: 10C 9C 8C 7C AC QC QD 8D 10D 9D 7D 10S JC QS
  proof:
    good: {KD: 0}
    poor: {QH: 0}
    lead: {rollouts: 15, solves: 15}
