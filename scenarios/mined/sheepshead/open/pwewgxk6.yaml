version: 1
id: pwewgxk6
game: sheepshead
kind: open
themes: [overtaking-a-friend]
difficulty: hard
rating: 1520
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AS
  hands:
  - JH QS 8S QH 9S KS
  - KH AS 7H AH KC 10C
  - 7C 10S KD QD 10D 9D
  - AD JC 8C 7D 7S 9H
  - 8D 10H 9C JS 8H QC
  blind: AC JD
  declarer: 0
  bury: AC KS
  play: QS 7H 9D 7D 8D JD KH 10D JC JS 7S
  target: 61
  proof:
    lines:
    - QC 8S AS 10S 9C 9S 10C 7C 8C AH QD 9H 8H QH JH KC KD AD 10H
    - QC 8S AS 10S 10H 9S AH KD 9H 7C 8C 9C JH 10C QH KC QD AD 8H
    - QC 8S AS 10S 8H 9S AH KD 9H 7C 8C 9C JH 10C QH KC QD AD 10H
    - 9C 8S AS 10S KC 7C 8C QC 9S 10H QH AH KD 9H JH 10C QD AD 8H
    - 10H 8S AS 10S AH 7C 9H 8H 9S 10C QD 8C 9C QH JH KC KD AD QC
    - 8H 8S AS 10S AH 7C 9H 10H 9S 10C QD 8C 9C QH JH KC KD AD QC
