version: 1
id: p5ewyqet
game: sheepshead
kind: open
themes: [seeking]
difficulty: medium
rating: 1200
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AS
  hands:
  - KC AS 10D 7S 9H 8C
  - AD 7C AH QD 8H JH
  - 8S 8D QC 9D KH JC
  - QH 10C KD 7H 7D 10H
  - AC JD QS 9C 9S KS
  blind: JS 10S
  declarer: 2
  bury: 10S KH
  play: 10D AD QC 7D JD JS KD QS 7S JH
  target: 61
  proof:
    lines:
    - AC KC 7C 8D 10C 9D QH KS 8C QD 7H 9C 9H AH JC 8S 10H 9S AS 8H
    - 9C KC 7C 8D 10C 9D QH AC 8C QD 7H 9S 9H AH JC 8S 10H KS AS 8H
    - KS AS QD 8S 10C 8H 8D 7H AC 9H 9D QH 9C 8C AH 10H 9S KC 7C JC
    - KS AS QD 8S 10C 8H 8D 7H 9C 9H 9D QH AC 8C AH 10H 9S KC 7C JC
    - KS AS QD 8S 10C 8H 8D 7H 9C 9H 9D QH 9S 8C AH 10H AC KC 7C JC
    - KS AS QD 8S 10C 8H 8D 7H 9S 9H 9D QH AC 8C AH 10H 9C KC 7C JC
    - KS AS QD 8S 10C 8H 8D 7H 9S 9H 9D QH 9C 8C AH 10H AC KC 7C JC
    - 9S AS QD 8S 10C 8H 8D 7H AC 9H 9D QH KS 8C AH 10H 9C KC 7C JC
    - 9S AS QD 8S 10C 8H 8D 7H 9C 9H 9D QH AC 8C AH 10H KS KC 7C JC
    - 9S AS QD 8S 10C 8H 8D 7H 9C 9H 9D QH KS 8C AH 10H AC KC 7C JC
    - 9S AS QD 8S 10C 8H 8D 7H KS 9H 9D QH AC 8C AH 10H 9C KC 7C JC
    - 9S AS QD 8S 10C 8H 8D 7H KS 9H 9D QH 9C 8C AH 10H AC KC 7C JC
