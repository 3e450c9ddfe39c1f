version: 1
id: ptmpdcau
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
  - 10D 8S AH 9D KC QS
  - JD AD 9C QD 7S QH
  - AS 10S 8H 10C KS JS
  - 7H 9S KD AC 7C 10H
  - KH QC 8C 9H 8D JH
  blind: JC 7D
  declarer: 1
  bury: AD 7S
  play: KC 9C 10C AC 8C KD 8D 9D 7D JS AS 9S QC 8S JD 9H AH JC 8H 10H
  seat: 2
  who: 1
  proof: {deals: 39690}
