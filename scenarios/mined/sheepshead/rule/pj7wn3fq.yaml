version: 1
id: pj7wn3fq
game: sheepshead
kind: rule
themes: [following-suit]
difficulty: medium
rating: 1030
question:
  ask: winning-cards
  rules: sheepshead
  contract: call-AC
  hands:
  - QC KD AS 7S 10C 9H
  - 7C AD JS 9S 8H QS
  - KS 7D 7H 8S JC QD
  - 9D KH AH 8D 10D JH
  - AC QH 9C JD 8C 10S
  blind: 10H KC
  declarer: 3
  bury: 10H KH
  play: 10C 7C 7D KC AC 8S 8D 10S 7S
  traps: [trump-follows-its-suit]
