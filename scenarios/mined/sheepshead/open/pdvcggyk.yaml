version: 1
id: pdvcggyk
game: sheepshead
kind: open
themes: [trump-in-defence]
difficulty: hard
rating: 1780
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AH
  hands:
  - KD 9C KH JH KS QC
  - 9H AD 7C AS QH 10S
  - JS 7H JD AH 8C 8D
  - 10D 8S 10C 7S 9D 9S
  - AC JC QS 7D 10H KC
  blind: QD 8H
  declarer: 4
  bury: KC 10H
  play: KH 9H AH 10D 8H
  target: 61
  proof:
    lines:
    - 9D 7D KD QH 8D AD JD 10C JC QC 9C 7C 8C 7S AC QS JH 10S JS 8S QD KS AS 7H 9S
    - 9D 7D KD QH 8D AD JD 9S JC JH AC 9C 7C 8C 10C QS QC AS JS 7S KS 10S 7H 8S QD
    - 9D 7D KD QH 8D AD JD 8S JC JH AC 9C 7C 8C 10C QS QC AS JS 7S KS 10S 7H 9S QD
    - 9D 7D KD QH 8D AD JD 7S JC JH AC 9C 7C 8C 10C QS QC AS JS 8S KS 10S 7H 9S QD
    - 10C AC 9C 7C 8C 7D KD QH 8D 9D AD JD 7S JC JH QS QC AS JS 8S KS 10S 7H 9S QD
    - 9S AC KS 10S JD 8C 10C QD 9C 7C 7D KD QH 8D 9D AS 7H 7S QS JH JC QC AD JS 8S
    - 8S AC KS 10S JD 8C 10C QD 9C 7C 7D KD QH 8D 9D AS 7H 7S QS JH JC QC AD JS 9S
    - 7S AC KS 10S JD 8C 10C QD 9C 7C 7D KD QH 8D 9D AS 7H 8S QS JH JC QC AD JS 9S
