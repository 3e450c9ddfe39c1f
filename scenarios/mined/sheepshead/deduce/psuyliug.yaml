version: 1
id: psuyliug
game: sheepshead
kind: deduce
themes: [placing-cards]
difficulty: hard
rating: 1410
question:
  ask: must-hold
  rules: sheepshead
  contract: call-AH
  hands:
  - QH JH 9H QC KD 10C
  - 9C 8C 7S AC KC 7C
  - 10D QS QD AS 9S AD
  - JC 7H 8D AH 7D 10H
  - JD JS 8S KS 8H 9D
  blind: 10S KH
  declarer: 0
  bury: 10C 10S
  play: QC 7S 10D 7D 9D JH AC AD 8D JS 8H 9H 7C QD AH AS JC 8S KH 8C
  seat: 0
  who: 1
  proof: {deals: 19}
