version: 1
id: pex4wf5o
game: sheepshead
kind: rule
themes: [settling-up]
difficulty: easy
rating: 800
question:
  ask: share
  rules: sheepshead
  contract: call-AS
  points: 44
  tricks: 2
  traps: [partners-share-equally]
origin:
  hands:
  - JS JH 9S KC 8D QD
  - QC QS 9D 8C QH 10H
  - 9H 7D 10C AD 7C KD
  - JC 9C AC AS 8S 8H
  - 10D AH 10S 7S KS 7H
  blind: KH JD
  declarer: 0
  bury: KC KH
  play: JD 9D AD JC 10D AC 7H 8D 8C 7C JH QH KD 8H 10S QC 7D 9C 7S JS QS 9H 8S KS QD 10H 10C AS AH 9S
