version: 1
id: p4gvkjpq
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
  - JS KS 8D 10H KD 7C
  - 8S KH 9H 8C JD QD
  - 7S AC AD QS 10S JH
  - 9C KC QC 7H QH AS
  - 10C 7D 10D JC 8H 9S
  blind: AH 9D
  declarer: 2
  bury: AC 10S
  play: KS 8S 7S AS 9S QC 7D 8D JD AD QH 10D KD QD
  traps: [trump-suit-goes-first]
