version: 1
id: pb7todbm
game: sheepshead
kind: deduce
themes: [placing-cards]
difficulty: hard
rating: 1410
question:
  ask: must-hold
  rules: sheepshead
  contract: call-AC
  hands:
  - QS 9D AH 10D KH 8S
  - KD 8H 9S 10H JH 9H
  - 8C 10S QD 8D JD KS
  - JS JC 10C KC 7C AC
  - AS QC 9C 7D QH 7H
  blind: 7S AD
  declarer: 4
  bury: 7S 7H
  play: AH 8H 8C JS QH QC 9D KD 8D JC 7D 10D JH QD 7C KS 10C AS 8S 9S
  seat: 4
  who: 3
  proof: {deals: 18}
