version: 1
id: pw7uaivc
game: sheepshead
kind: open
themes: [escaping-schneider, what-to-keep]
difficulty: medium
rating: 1050
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AS
  hands:
  - 10D QH 10H 9S 7S JD
  - 10S AH 9H 7C 9D KD
  - KH JS AC 8C KS JC
  - KC 8D QD QS 8S 7D
  - 9C JH 7H AD QC AS
  blind: 8H 10C
  declarer: 3
  bury: 10C KC
  play: 7S 10S KS 8S AS QC JD 9D JS 7D JH 10D KD JC QD QS AD QH 7C
  target: 91
  proof:
    lines:
    - AC 8H 7H 10H AH KH 9H 8C 8D 9C 9S
    - 8C 8H 7H 10H AH KH 9H AC 8D 9C 9S
    - KH 8H 7H 10H AH AC 9H 8C 8D 9C 9S
    - KH 8H 7H 10H AH 8C 9H AC 8D 9C 9S
