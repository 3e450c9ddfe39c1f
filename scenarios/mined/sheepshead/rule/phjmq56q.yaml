version: 1
id: phjmq56q
game: sheepshead
kind: rule
themes: [the-called-card]
difficulty: medium
rating: 1000
question:
  ask: legal-cards
  rules: sheepshead
  contract: call-AH
  hands:
  - QD AD JS AS 9S KD
  - QS KC 7D 10H JH JC
  - 8H 10S QC AH 10C 8D
  - 9C KS 10D 8C 7C 9H
  - 7S QH AC 8S 7H JD
  blind: KH 9D
  declarer: 0
  bury: AS 9S
  play: JS 7D QC 10D JD
  traps: [called-card-is-free]
