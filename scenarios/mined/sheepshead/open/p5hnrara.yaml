version: 1
id: p5hnrara
game: sheepshead
kind: open
themes: [making-a-void]
difficulty: medium
rating: 1050
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AC
  hands:
  - JC 10C KS 10D 7H AD
  - KD 10S 8C QH 7S AH
  - 7C 8D JH JS 9S QD
  - QS KH JD AS 9D 8H
  - KC AC QC 8S 9C 10H
  blind: 9H 7D
  declarer: 2
  bury: 9S 9H
  play: 10C 8C 7C 9D AC AS 8S KS 7S 7D JH JD QC JC KD 9C 7H
  target: 61
  proof:
    lines:
    - QH 8D KH 10S QD QS KC AD 8H 10H 10D AH JS
    - 10S JS QS 8H 10H 10D AH QD 8D KH KC AD QH
    - AH JS QS KH 10H AD QH 8D 10S QD 8H KC 10D
    - AH JS QS KH 10H AD 10S QD 8D 8H KC 10D QH
