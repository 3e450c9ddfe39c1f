version: 1
id: pukcgbib
game: sheepshead
kind: rule
themes: [trump-order]
difficulty: medium
rating: 1130
question:
  ask: winning-cards
  rules: sheepshead
  contract: call-AC
  hands:
  - KH 8C 9D AS KC QH
  - KS JD QS AD 7D JH
  - 10D KD 9C 8S 7H AC
  - 7S 9H QD 9S 10H 10C
  - 8D JS JC QC 10S 8H
  blind: 7C AH
  declarer: 1
  bury: KS AH
  play: 8C 7C AC 10C 8D 8H KH AD 7H 9H JD KD QD JS
  traps: [trump-suit-goes-first]
