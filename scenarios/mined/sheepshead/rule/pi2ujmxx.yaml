version: 1
id: pi2ujmxx
game: sheepshead
kind: rule
themes: [trump-order]
difficulty: medium
rating: 1130
question:
  ask: winning-cards
  rules: sheepshead
  contract: call-AS
  hands:
  - 7C 8H KH JD 10H QC
  - 10D 9C AD AH QD QS
  - JS JC 8S AC 9S QH
  - 8D 9H KS 7D 7H 10S
  - 9D JH AS 8C KD KC
  blind: 7S 10C
  declarer: 1
  bury: 10C 9C
  play: 8H AH JS 7H 8C 8S 10S AS JD 7S 10H QS 9S 9H KC QD QH 7D 9D
  traps: [trump-suit-goes-first]
