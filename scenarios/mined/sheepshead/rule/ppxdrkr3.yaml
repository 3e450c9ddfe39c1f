version: 1
id: ppxdrkr3
game: sheepshead
kind: rule
themes: [trump-order]
difficulty: medium
rating: 1240
question:
  ask: winning-cards
  rules: sheepshead
  contract: call-AC
  hands:
  - QH 10D 10H 10C 7S 9S
  - 8C 9D QD 8H AS KS
  - 8D JD JH 9H KC 7C
  - JC QS KD QC 9C 7H
  - 8S AD AH JS AC 10S
  blind: 7D KH
  declarer: 3
  bury: KH 7H
  play: 10C 8C 7C 9C AC JS 10D 9D 8D KD AD QH QD JD
  traps: [trump-suit-goes-first]
