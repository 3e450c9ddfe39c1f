version: 1
id: pbsnqedi
game: sheepshead
kind: open
themes: [overtaking-a-friend]
difficulty: medium
rating: 1360
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AC
  hands:
  - 9H KH 10C AH AS AD
  - JC QC 8H 10S 10D 10H
  - 7C JS 9C 7S 9S 7D
  - JD KD 8D QD KS KC
  - QH 7H AC JH 9D QS
  blind: 8S 8C
  declarer: 3
  bury: KC KS
  play: 10C 10D 7C 8C AC 8H 7D KD 7H 9H JD
  target: 61
  proof:
    lines:
    - QS AD QC JS JC 9C 8D QH KH JH AH 10S 7S QD 8S 9D AS 10H 9S
    - QS AD QC JS JC 9C 8D JH AS 10S 7S 8S 9D KH QH AH 10H 9S QD
    - QS AD QC JS JC 9C 8D 9D AS 10S 7S 8S JH KH QH AH 10H 9S QD
    - QH AD QC JS JC 9C 8D QS KH JH AH 10S 7S QD 8S 9D AS 10H 9S
    - QH AD QC JS JC 9C 8D JH AS 10S 7S 8S 9D KH QS AH 10H 9S QD
    - QH AD QC JS JC 9C 8D 9D AS 10S 7S 8S JH KH QS AH 10H 9S QD
    - JH AD JC JS QC 9C 8D 9D AS 10S 7S 8S QH KH QS AH 10H 9S QD
    - 9D AD JC JS QC 9C 8D JH AS 10S 7S 8S QH KH QS AH 10H 9S QD
