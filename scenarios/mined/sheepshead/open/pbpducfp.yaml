version: 1
id: pbpducfp
game: sheepshead
kind: open
themes: [letting-a-friend-trump]
difficulty: medium
rating: 1280
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AC
  hands:
  - 10H AD QC KH 7C QH
  - JC 8S 9D 9H QS 7H
  - AC AH 9S 10S 8C 7D
  - JH 10C 10D 8D JS AS
  - KD 9C 7S KC JD 8H
  blind: KS QD
  declarer: 0
  bury: KS 10H
  play: QC 9D 7D 8D JD QH QS 8C 10D KD
  target: 61
  proof:
    lines:
    - JC AH JH 7S QD 7C 8S AC 10C 9C 10S AS 8H AD 7H KH 9H 9S JS KC
    - 8S 10S AS 7S AD QD JC AH JH 8H 7C 7H AC 10C 9C 9S JS KC KH 9H
    - 9H AH JH 8H KH 10C KC 7C JC AC 8S 10S AS 7S AD QD 7H 9S JS 9C
    - 9H AH JH 8H KH 10C KC 7C 8S AC 10S AS 7S QD 7H AD JC 9S JS 9C
    - 9H AH JH 8H KH 10C KC 7C 7H AC 9S AS 7S AD 8S QD JC 10S JS 9C
    - 7H AH JH 8H KH 10C KC 7C JC AC 8S 10S AS 7S AD QD 9H 9S JS 9C
    - 7H AH JH 8H KH 10C KC 7C 8S AC 10S AS 7S QD 9H AD JC 9S JS 9C
    - 7H AH JH 8H KH 10C KC 7C 9H AC 9S AS 7S AD 8S QD JC 10S JS 9C
