version: 1
id: psrb4yql
game: sheepshead
kind: open
themes: [ducking]
difficulty: medium
rating: 1380
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AS
  hands:
  - 7S 7D QH AC 7H 9D
  - JC JD 8C 9S AS KD
  - 7C QS 8D 8S QD 10C
  - QC JS 10S 9H 10H 8H
  - KS 9C KC 10D AD JH
  blind: AH KH
  declarer: 2
  bury: 10C 7C
  play: 7S AS 8S 10S KS JC 8D
  target: 61
  proof:
    lines:
    - QC AD 7D 10H JH 7H 8C KH 9C AC KD QD 8H QS JS 10D 9D JD AH 9H KC QH 9S
    - JS AD QH 7H 8C AH 10H 10D KC AC JD KH QC 8H 9C 7D 9S QD QS 9H JH 9D KD
    - JS AD QH 7H 8C AH 9H 10D KC AC JD KH QC 8H 9C 7D 9S QD QS 10H JH 9D KD
    - JS AD QH 7H 8C AH 9H 10D KC AC JD KH 10H KD QD QC JH 7D 8H 9C 9D 9S QS
    - JS AD QH 7H 8C AH 9H 10D KC AC JD KH 8H KD QD QC JH 7D 10H 9C 9D 9S QS
    - JS AD QH 7H 8C AH 8H 10D KC AC JD KH QC 9H 9C 7D 9S QD QS 10H JH 9D KD
    - JS AD QH 7H 8C AH 8H 10D KC AC JD KH 10H KD QD QC JH 7D 9H 9C 9D 9S QS
    - JS AD QH 7H 8C AH 8H 10D KC AC JD KH 9H KD QD QC JH 7D 10H 9C 9D 9S QS
