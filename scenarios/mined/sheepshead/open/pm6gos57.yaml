version: 1
id: pm6gos57
game: sheepshead
kind: open
themes: [what-to-keep]
difficulty: hard
rating: 1510
question:
  ask: open-ending
  rules: sheepshead
  contract: alone
  hands:
  - QC 8C QS JH JD QD
  - 10D 9S JS 10H 7S AS
  - KH 8D 9D KC KS 10S
  - 9C 8H 7H 10C 8S AH
  - JC KD AC AD QH 7C
  blind: 7D 9H
  declarer: 0
  bury: 8C 9H
  play: QC JS 8D 8S KD QS 10D 9D 7H
  target: 61
  proof:
    lines:
    - QH QD 7S KC 8H AD 7D AS 10S AH JC AC JD 9S KS 9C JH 10H KH 10C 7C
    - JC JD AS 10S AH QH AC 7D 7S KC 9C QD 9S KS 8H AD JH 10H KH 10C 7C
    - AD JD 10H 10S 10C QH AC 7D 7S KC 9C QD 9S KS 8H JC JH AS KH AH 7C
    - AD JD 10H 10S 10C JC AC JH 7S KC 9C 7D AS KS AH QH 7C QD 9S KH 8H
