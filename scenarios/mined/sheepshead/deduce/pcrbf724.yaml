version: 1
id: pcrbf724
game: sheepshead
kind: deduce
themes: [counting-trumps]
difficulty: medium
rating: 1270
question:
  ask: fewest-trumps
  rules: sheepshead
  contract: call-AH
  hands:
  - 9H AD AS JS 9D 8H
  - JD 10D QD KH AC 7D
  - QH 10C 10H 7S KD 8C
  - QC 10S KC 8D KS 9S
  - 7C QS AH 9C 8S JH
  blind: JC 7H
  declarer: 1
  bury: AC KH
  play: 8H 7H 10H 8D AH KC 7C 9H 10D 8C JD KD QC JH AD 9S 8S AS 7D 7S
  seat: 3
  who: 0
  proof: {deals: 18900}
