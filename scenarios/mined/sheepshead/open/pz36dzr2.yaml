version: 1
id: pz36dzr2
game: sheepshead
kind: open
themes: [ducking]
difficulty: hard
rating: 1640
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AC
  hands:
  - 8H QH 7H KH KD 7D
  - QD 10H 9D QS KS JC
  - AH 7S 10S 8C JH 8S
  - 9C AD 9H KC QC JD
  - 10C AC 8D JS 10D 9S
  blind: 7C AS
  declarer: 1
  bury: KS 10H
  play: 7H 9D AH 9H 10C JC JH
  target: 61
  proof:
    lines:
    - QC 8D KD KC AC QH 7C 8C 8H AS 7S JD JS 10D 7D QD 8S AD QS 10S 9C 9S KH
    - JD 8D QH 8H AS 8C AD JS 10D 7D QD 7S QC KC AC KD 7C 10S KH QS 8S 9C 9S
    - AD 8D QH 8H AS 8C QC 9S JD JS 7D QD 7S QS 8S 9C 10D KD 7C 10S KC AC KH
    - AD 8D QH 8H AS 8C QC 9S KC AC KD 7C 10S KH QD 7S 9C 10D QS 8S JD JS 7D
    - AD 8D QH 8H AS 8C QC 9S 9C AC KD 7C 10S KH QD 7S KC 10D QS 8S JD JS 7D
    - AD 8D QH 8H AS 8C JD JS 10D 7D QD 7S QC KC AC KD 7C 10S KH QS 8S 9C 9S
    - AD 8D QH 8H AS 8C JD JS 10D 7D QD 7S QC 9C AC KD 7C 10S KH QS 8S KC 9S
    - AD 8D QH 8H AS 8C KC 10D JS 7D QD 7S QC 9C AC KD 7C 10S KH QS 8S JD 9S
    - AD 8D QH 8H AS 8C 9C 10D JS 7D QD 7S QC KC AC KD 7C 10S KH QS 8S JD 9S
