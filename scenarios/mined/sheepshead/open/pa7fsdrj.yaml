version: 1
id: pa7fsdrj
game: sheepshead
kind: open
themes: [letting-a-friend-trump]
difficulty: medium
rating: 1180
question:
  ask: open-ending
  rules: sheepshead
  contract: alone
  hands:
  - AH 10H 8D JS 10D 9S
  - AC QC JC QD KD JD
  - QH KC 8H KS 8C 7D
  - KH 7C AD 9C QS 10S
  - 7H 7S 10C 9D 8S 9H
  blind: AS JH
  declarer: 1
  bury: AC AS
  play: AH QC 8H KH 7H JD 7D AD 9D JS
  target: 61
  proof:
    lines:
    - 10D JH QH QS 10C 7C 7S 9S KD 8C QD KC 9C 8S 8D JC KS 10S 9H 10H
    - 8D JH QH QS 10C 7C 7S 9S KD 8C QD KC 9C 8S 10D JC KS 10S 9H 10H
    - 9S KD KS 10S 7S JH QH QS 10C 10D 7C 8S 8D QD 8C JC KC 9C 9H 10H
    - 10H JH QH 10S 9H KS 7C 7S 9S KD JC KC QS 10C 10D 9C 8S 8D QD 8C
    - 10H JH QH 10S 9H KS 7C 7S 9S KD JC KC QS 10C 8D 9C 8S 10D QD 8C
