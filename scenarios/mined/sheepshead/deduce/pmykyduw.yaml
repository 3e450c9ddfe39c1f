version: 1
id: pmykyduw
game: sheepshead
kind: deduce
themes: [finding-the-partner]
difficulty: easy
rating: 920
question:
  ask: who-holds
  rules: sheepshead
  contract: call-AS
  hands:
  - 8D AS 8C 9D JS 9H
  - 7D KC 10C QD 8H KS
  - KH AD 8S KD QS 7C
  - 9S JH 7H 10D 10S AH
  - JD QH JC QC AC 7S
  blind: 9C 10H
  declarer: 4
  bury: 9C 10H
  play: JS 7D KD JH JC QC 8D QD AD 10D QH 9D 8H QS 10S 8S 9S
  seat: 1
  card: AS
  proof: {deals: 90720}
