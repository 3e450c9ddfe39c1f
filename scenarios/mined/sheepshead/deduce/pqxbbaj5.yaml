version: 1
id: pqxbbaj5
game: sheepshead
kind: deduce
themes: [counting-trumps]
difficulty: easy
rating: 920
question:
  ask: trumps-left
  rules: sheepshead
  contract: call-AC
  hands:
  - 10H 8D 7C QH JS 9D
  - JC 7D 10S AS 10C AC
  - 8S 7S KS KH KC 7H
  - 9C 10D QS 8H JD 9S
  - JH AH 8C QD QC KD
  blind: AD 9H
  declarer: 0
  bury: 10H 9H
  play: JS 7D KC 10D QD 8C 7C AC 7H 9C JC KH JD QC 8D AH AD 10C 7S 8H
  seat: 0
  proof: {deals: 900}
