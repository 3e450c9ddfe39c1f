version: 1
id: pbcucwep
game: sheepshead
kind: open
themes: [which-trump]
difficulty: medium
rating: 1280
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AH
  hands:
  - 7C JD 8S AD 10D JC
  - 10S QH 9H 7S AC 8D
  - KC AS JS 9C KS 10H
  - QS QD 9S 8C KH AH
  - QC 7D 7H 8H KD 9D
  blind: JH 10C
  declarer: 4
  bury: 10C 8H
  play: 7C AC 9C 8C KD QC JD 8D JS QD
  target: 61
  proof:
    lines:
    - JH JC QH KC QS 9S 7D 8S 7S KS 7H AD 9H 10H AH 10D 10S AS KH 9D
    - 9D 10D QH KC QS 9S JH 8S 7S KS 7H AD 9H 10H AH JC 10S AS KH 7D
    - 9D 10D QH KC QS 9S 7D 8S 7S KS 7H AD 9H 10H AH JC 10S AS KH JH
    - 7D 10D QH KC QS 9S JH 8S 7S KS 7H AD 9H 10H AH JC 10S AS KH 9D
    - 7D 10D QH KC QS 9S 9D 8S 7S KS 7H AD 9H 10H AH JC 10S AS KH JH
    - 7H AD 9H 10H AH 8S 7S KS 9S 7D 9D 10D QH KC QS KH JH JC 10S AS
