version: 1
id: p6g3gveg
game: sheepshead
kind: rule
themes: [trump-order]
difficulty: easy
rating: 580
question:
  ask: who-takes-it
  rules: sheepshead
  contract: call-AS
  hands:
  - 9S 10D JH QD 8C QS
  - JD 9D 9C 10S KH QH
  - JC 8D JS 10C AD KD
  - 10H KC 8S 7S 9H AH
  - 8H 7H AS QC 7C KS
  blind: 7D AC
  declarer: 0
  bury: AC 8C
  play: JH 9D AD KC QC
  seat: 0
  traps: [sow-is-the-top-trump]
