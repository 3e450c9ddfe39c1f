version: 1
id: pm5tbnfp
game: sheepshead
kind: open
themes: [escaping-schneider, what-to-keep]
difficulty: medium
rating: 1350
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AS
  hands:
  - QC JS 7S QS 8C 8S
  - QD AS JC 8H 7D 9H
  - 9S KC AD JH KS QH
  - JD 9D 10D 10S 8D AC
  - 10H 9C AH 7C 7H KH
  blind: KD 10C
  declarer: 0
  bury: 10C 8C
  play: QC 7D JH 8D 7C QS QD
  target: 91
  proof:
    lines:
    - QH 9D 9C KD JC AD JD 7H AS 9S 10S KH 7S 8H KC 10D AH JS 8S 9H KS AC 10H
    - AD 9D 9C 7S AS KS 10S 7H 8H QH AC AH 8S 9S JD KH JS 9H KD JC KC 10D 10H
    - AD 9D 9C 7S AS KS 10S 7H 8H KC 10D KH JS 8S JC 9S JD 10H 9H QH AC AH KD
    - AD 9D 9C 7S AS KS 10S 7H 8H 9S 10D 10H 8S JD AH JS JC QH KC AC KH KD 9H
    - AD 9D 9C 7S AS 9S 10S 7H 8H QH AC AH 8S KS JD KH JS 9H KD JC KC 10D 10H
    - AD 9D 9C 7S AS 9S 10S 7H 8H KC 10D KH JS 8S JC KS JD 10H 9H QH AC AH KD
    - AD 9D 9C 7S AS 9S 10S 7H 8H KS JD 10H 8S 10D AH JS JC QH KC AC KH KD 9H
