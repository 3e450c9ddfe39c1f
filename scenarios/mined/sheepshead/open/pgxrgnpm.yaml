version: 1
id: pgxrgnpm
game: sheepshead
kind: open
themes: [winning-low]
difficulty: medium
rating: 1260
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AH
  hands:
  - JH 9C 8C 9S JS QD
  - 9D QH AC KC JC QC
  - JD AS 10C 7C AH AD
  - 8H 7H 10H 8S 10D 10S
  - KS QS 7S 8D KD 9H
  blind: KH 7D
  declarer: 1
  bury: AC KC
  play: 8C 7D 10C 10D QS 9H JH KH AH 10H 9C
  target: 61
  proof:
    lines:
    - QC 7C 7H 7S QH AD 8H 8D JS 9D JD 10S KD QD 9S JC AS 8S KS
    - QH 7C 7H 7S QC AD 8H 8D JS 9D JD 10S KD QD 9S JC AS 8S KS
    - JC 7C 10S 7S QC AD 8S 8D JS QH JD 7H KD QD 9D AS 8H KS 9S
    - JC 7C 10S 7S QH JD 8S 8D JS QC AD 7H KD QD 9D AS 8H KS 9S
    - JC 7C 10S 7S QH JD 8S 8D JS 9D AD 7H KD QD 9S QC AS 8H KS
    - JC 7C 10S 7S 9D JD 8S KD QD 9S QH AS 7H KS QC AD 8H 8D JS
    - 9D 7C 10S KD 7S 9S JC AS 8S QC AD 7H 8D JS QH JD 8H KS QD
