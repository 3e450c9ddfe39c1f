version: 1
id: pvmonkmc
game: sheepshead
kind: open
themes: [letting-a-friend-trump]
difficulty: medium
rating: 1050
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AH
  hands:
  - QC 7S 10S QD KC 8C
  - JS 9H AH QH 9S 8S
  - KD 7C AD 10D 10H 9C
  - QS 8H AC 8D JH AS
  - 10C JC KS 7H 9D KH
  blind: 7D JD
  declarer: 3
  bury: AC AS
  play: 8C JS 7C 7D 10C QH AD 8D 9D QC KC 8S 9C JD JC
  target: 61
  proof:
    lines:
    - KS 7S 9S 10H JH QS KH QD 9H KD 8H 7H 10S AH 10D
    - KS 7S 9S 10H JH QS 7H QD 9H KD 8H KH 10S AH 10D
    - KH QD AH 10H 8H 7S 9S 10D JH KS QS 7H 10S 9H KD
    - 7H QD AH 10H 8H 7S 9S 10D JH KS QS KH 10S 9H KD
