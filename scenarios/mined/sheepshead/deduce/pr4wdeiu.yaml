version: 1
id: pr4wdeiu
game: sheepshead
kind: deduce
themes: [counting-trumps]
difficulty: medium
rating: 1360
question:
  ask: fewest-trumps
  rules: sheepshead
  contract: call-AC
  hands:
  - 7H 9S AH KD 10C 7D
  - JC QC KS 9H 8H KC
  - JS 8C QD 9D JH 10H
  - 9C AC 10D 10S QH KH
  - AD QS 7S 7C 8S JD
  blind: 8D AS
  declarer: 2
  bury: AS 10H
  play: 10C KC 8C AC 7C QH AD 7D QC 8D 8H 9D KH JD AH 7S 9S KS JH 10S
  seat: 3
  who: 2
  proof: {deals: 9000}
