version: 1
id: pup7xztp
game: sheepshead
kind: deduce
themes: [placing-cards]
difficulty: medium
rating: 1280
question:
  ask: must-hold
  rules: sheepshead
  contract: call-AH
  hands:
  - 7C AH 8D 8C 9S KH
  - AD QS 10H KD JS 9D
  - JD QC QD QH KC 10D
  - 7D KS 10S AC 8S 7S
  - 10C 9C 7H JH AS 9H
  blind: JC 8H
  declarer: 1
  bury: AD 10H
  play: 8D 9D 10D 7D JH 7H AH 8H JD AC KC 7S 9C 7C KD JS QD 10S 9H 8C
  seat: 1
  who: 2
  proof: {deals: 36}
