version: 1
id: pif3hcz4
game: sheepshead
kind: open
themes: [which-lead]
difficulty: hard
rating: 1410
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AH
  hands:
  - 9C 10D 7D JH 8S 10S
  - JD 7H AH 8H 9D 7C
  - 8D 9H 9S KH KC JS
  - KS AS QC 8C 7S QS
  - AD AC KD QH 10C QD
  blind: JC 10H
  declarer: 4
  bury: AC 10C
  play: 9C 7C KC 8C AD JC 10D 9D 8D QS
  target: 61
  proof:
    lines:
    - QC QD JH JD JS AS KD 8S 7H 9S QH 7D 8H 9H 7S 10H 10S AH KH KS
    - AS KD 8S JD 9S AH KH KS 10H 7D 10S 7H 9H 7S QD QH JH 8H JS QC
    - KS KD 8S JD 9S AH KH QC 10H 10S 7S QD 7D 7H 9H QH JH 8H JS AS
    - KS KD 8S JD 9S AH KH AS 10H 7D 10S 7H 9H 7S QD QH JH 8H JS QC
    - KS KD 8S JD 9S AH KH 7S 10H 7D JH 7H JS QC QD AS QH 10S 8H 9H
    - 7S KD 8S JD 9S AH KH QC 10H 10S KS QD 7D 7H 9H QH JH 8H JS AS
    - 7S KD 8S JD 9S AH KH AS 10H 7D 10S 7H 9H KS QD QH JH 8H JS QC
    - 7S KD 8S JD 9S AH KH KS 10H 7D JH 7H JS QC QD AS QH 10S 8H 9H
