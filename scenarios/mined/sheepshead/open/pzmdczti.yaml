version: 1
id: pzmdczti
game: sheepshead
kind: open
themes: [holding-back]
difficulty: hard
rating: 1530
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AC
  hands:
  - JS 10H 8H 7D JH 7C
  - 9H 8S 7S 9D KD JC
  - KH 7H JD AH AC QH
  - QC KC AS KS QS 10C
  - 10S 10D 8C AD QD 9S
  blind: 8D 9C
  declarer: 3
  bury: 10C KC
  play: 7C KD AC 9C 8C 7S JD
  target: 61
  proof:
    lines:
    - AS 10S JH 7D 9D QH QS 10D QC QD JS JC AH KS 9S 8H 8S KH 8D AD 10H 9H 7H
    - KS 10S JH 7D 9D QH QC 10D QS QD JS JC AH AS 9S 8H 8S KH 8D AD 10H 9H 7H
    - KS 10S JH 7D 9D QH QC 10D 8D AD JS JC 7H 9H AH QS 9S 8H AS QD 10H 8S KH
    - KS 10S JH 7D 9D QH QC 10D AS 9S JS 8S 7H 10H 9H AH QS QD 8D AD 8H JC KH
    - KS 10S JH 7D 9D QH QS 10D QC QD JS JC AH AS 9S 8H 8S KH 8D AD 10H 9H 7H
    - KS 10S JH 7D 9D QH QS 10D 8D AD JS JC 7H 9H AH QC 9S 8H AS QD 10H 8S KH
    - KS 10S JH 7D 9D QH QS 10D AS 9S JS 8S 7H 10H 9H AH QC QD 8D AD 8H JC KH
    - KS 10S JH 7D 9D QH 8D QD AH QS 9S 8H 9H AS AD 10H 8S 7H 10D JS JC KH QC
