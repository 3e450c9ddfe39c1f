version: 1
id: pqbou3tc
game: sheepshead
kind: hidden
themes: [winning-low]
difficulty: hard
rating: 1410
question:
  ask: hidden-card
  rules: sheepshead
  contract: call-AC
  hands:
  - AS QD 10D KS 7C 9H
  - QS 10C KH QH JC 10S
  - JS 7H 8H 9C 10H KD
  - 7S AD 8D AC KC 8C
  - QC 9S JD JH 9D 8S
  blind: 7D AH
  declarer: 1
  bury: 10S KH
  play: 7C 10C 9C AC 9D 8S KS 7D KD 7S 7H AD QC 9H AH 9S AS
  proof:
    good: {JC: 80}
    poor: {QS: 40, QH: 40}
    lead: {rollouts: 26, solves: 28}
