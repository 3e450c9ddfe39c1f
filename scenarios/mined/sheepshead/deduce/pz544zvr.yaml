version: 1
id: pz544zvr
game: sheepshead
kind: deduce
themes: [placing-cards]
difficulty: hard
rating: 1410
question:
  ask: must-hold
  rules: sheepshead
  contract: alone
  hands:
  - KS KH 7D QC 7C 8C
  - 7H AH 10H 8D QD 9H
  - JH QH JC 9D 10D JD
  - JS 8S AD 10S 8H AS
  - KC AC 10C KD 7S 9C
  blind: QS 9S
  declarer: 2
  bury: 10D 9S
  play: 7C 8D 9D AD AC AS 7S KS QD QH QS JS KD QC AH 8C 7H JD 8H 9C
  seat: 0
  who: 1
  proof: {deals: 108}
