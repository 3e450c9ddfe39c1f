version: 1
id: p5jr5s4h
game: sheepshead
kind: open
themes: [taking-the-trick]
difficulty: hard
rating: 1670
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AS
  hands:
  - JD 8D 8S 9S 9H AH
  - KS 7C KH 7D QC QH
  - JS AS 10C QS 9C 8H
  - 9D JC 7S 8C 10S KC
  - AD 10D JH KD 7H 10H
  blind: AC QD
  declarer: 1
  bury: 7C KH
  play: 8S KS AS 10S AD 7H 9H 7D 8H
  target: 61
  proof:
    lines:
    - JC 9D KD 8D QD JS QC QS 7S JH JD QH 10C 8C 10D 9S AC 9C KC 10H AH
    - JC KC 10D AH AC 9C 10H 9S QC 10C 8C QH JS 9D KD 8D QD QS 7S JH JD
    - JC 8C 10D AH AC 9C 10H 9S QC 10C 7S QH JS 9D KD 8D QD QS KC JH JD
    - JC 7S 10H 9S AC JS QS 9D KD 8D QD 10C 8C JH AH QH QC 9C KC 10D JD
    - 9D JC KD 8D QD JS QC QS 7S JH JD QH 10C 8C 10D 9S AC 9C KC 10H AH
    - 9D KC 10D AH AC 9C 10H 9S QC 10C 8C QH JS JC KD 8D QD QS 7S JH JD
    - 9D 8C 10D AH AC 9C 10H 9S QC 10C 7S QH JS JC KD 8D QD QS KC JH JD
    - 9D 7S 10H 9S AC JS QS JC KD 8D QD 10C 8C JH AH QH QC 9C KC 10D JD
    - KC QC QS 9D JH 8D QH JS JC KD JD QD 10C 7S 10D 9S AC 9C 8C 10H AH
    - 8C QC QS 9D JH 8D QH JS JC KD JD QD 10C 7S 10D 9S AC 9C KC 10H AH
    - 7S QC QS 9D JH 8D QH JS JC KD JD QD 10C 8C 10D 9S AC 9C KC 10H AH
