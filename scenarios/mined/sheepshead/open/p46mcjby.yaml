version: 1
id: p46mcjby
game: sheepshead
kind: open
themes: [trump-in-defence]
difficulty: hard
rating: 1410
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AS
  hands:
  - 9D JD 7S AD 7D 9C
  - AS 8C KS QC JH AH
  - 10C QS JS QD KH 8S
  - 9S KD 9H 10H 10D JC
  - KC QH AC 7C 7H 8D
  blind: 10S 8H
  declarer: 2
  bury: 10C 10S
  play: 7S AS 8S 9S 8D AC 9C 8C JS JC
  target: 61
  proof:
    lines:
    - 10D QH 7D QC QD KS QS KD 7H 9D 8H 10H KC AD AH JD JH KH 9H 7C
    - 10D QH 7D QC QD KS QS KD 7H 9D 8H 9H KC AD AH JD JH KH 10H 7C
    - 10D QH 7D QC QD KS QS 10H 7H 9D 8H 9H KC AD AH JD JH KH KD 7C
    - 10D QH 7D QC QD KS QS 9H 7H 9D 8H 10H KC AD AH JD JH KH KD 7C
    - KD QH 7D QC QD KS QS 10D 7H 9D 8H 10H KC AD AH JD JH KH 9H 7C
    - KD QH 7D QC QD KS QS 10D 7H 9D 8H 9H KC AD AH JD JH KH 10H 7C
    - KD QH 7D QC QD KS QS 10H 7H 9D 8H 9H KC AD AH JD JH KH 10D 7C
    - KD QH 7D QC QD KS QS 9H 7H 9D 8H 10H KC AD AH JD JH KH 10D 7C
    - 10H 7H AD AH 8H 7D JH QS KD QH KH 9H 7C 9D QC KS QD 10D KC JD
    - 9H 7H AD AH 8H 7D JH QS KD QH KH 10H 7C JD QC KS QD 10D KC 9D
