version: 1
id: pidqrtsk
game: sheepshead
kind: deduce
themes: [reading-voids]
difficulty: easy
rating: 910
question:
  ask: sure-voids
  rules: sheepshead
  contract: call-AH
  hands:
  - 8S 9S AC 9C AH 9D
  - 8H AD KD QD KC JC
  - 7H 7D KS AS 7S 10S
  - 7C QC QS 10D 10C JH
  - 8C 8D QH JS KH 9H
  blind: 10H JD
  declarer: 1
  bury: KC 10H
  play: 9D KD 7D 10D JS 9H AH 8H 7H JH 7C 8C AC AD 7S JD AS QS 8D 9C
  seat: 1
  suit: herz
  proof: {deals: 306}
