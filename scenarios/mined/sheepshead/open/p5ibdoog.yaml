version: 1
id: p5ibdoog
game: sheepshead
kind: open
themes: [going-high]
difficulty: medium
rating: 1180
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AS
  hands:
  - 9C 7D 10D 9D AS 9S
  - QS 8H AH 7H KH 8D
  - QC KD 7S KS 10S JH
  - AD QH 7C 9H KC 10H
  - AC JS JD QD 10C JC
  blind: 8C 8S
  declarer: 4
  bury: 10C 8C
  play: 9D 8D KD QH JD 7C AC 9C QS 10S AH
  target: 61
  proof:
    lines:
    - QC 10H JS 9S JH AD JC 10D 7H QD 7D 8H 7S 9H 8S AS KH KS KC
    - QC 10H JS 9S KS AD 8S AS KH 9H JC 7D 7H 7S QD 10D 8H JH KC
    - QC 10H JS 9S 7S AD 8S AS KH 9H JC 7D 7H KS QD 10D 8H JH KC
    - JH 9H JS 10D JC 7D KH QC AD 7S KC 8S AS 7H 9S 8H KS 10H QD
    - KS 9H JS 10D JC 7D KH QC AD 7S KC 8S AS 7H 9S 8H JH 10H QD
    - 7S 9H JS 10D JC 7D KH QC AD KS KC 8S AS 7H 9S 8H JH 10H QD
