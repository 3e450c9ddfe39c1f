version: 1
id: p55n3do4
game: sheepshead
kind: rule
themes: [the-called-card]
difficulty: medium
rating: 1000
question:
  ask: legal-cards
  rules: sheepshead
  contract: call-AS
  hands:
  - QC QH QS KH 7C JH
  - 8H QD 7H AD 7S 9C
  - 8D JS AH KD 8C 9D
  - 8S 10D 10S 7D JD 10C
  - 10H JC 9S 9H KC AS
  blind: KS AC
  declarer: 0
  bury: 7C KH
  play: QC QD 8D 7D JC QS AD 9D JD 10H QH 7S KD 10D KC AC 9C 8C 10C
  traps: [called-card-is-free]
