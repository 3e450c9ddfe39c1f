version: 1
id: p7k5jt4q
game: sheepshead
kind: open
themes: [letting-a-friend-trump]
difficulty: hard
rating: 1670
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AC
  hands:
  - KD 8S QS 7C QD 9D
  - QC JS 10H 10C JD AS
  - 7D 8H 8D 7S 9C JC
  - AD QH AH 10D 7H KC
  - 9H AC 8C 10S KS 9S
  blind: JH KH
  declarer: 0
  bury: 8S KH
  play: JH JS 7D AD 9H
  target: 61
  proof:
    lines:
    - QC 8D 10D 8C 9D 10C 9C KC AC 7C KS QS AS 7S 7H QD JD JC QH 9S AH 10S KD 10H 8H
    - JD 8D QH 10S QS 9D QC JC 10D 8C 10C 9C KC AC 7C 9S KD AS 7S 7H QD 10H 8H AH KS
    - 10C 9C KC AC 7C KS QS AS 7S QH 9D JD 8D 10D 8C QC JC AH 9S QD 10H 8H 7H 10S KD
    - AS 7S QH 10S QS 9D QC 8D 10D 8C 10C 9C KC AC 7C 9S KD 10H JC AH 8H 7H KS QD JD
    - AS 7S QH 10S QS 9D JD 8D 10D 8C QC JC AH 9S QD 10C 9C KC AC 7C KS KD 10H 8H 7H
    - AS 7S QH 10S QS 9D JD 8D 10D 8C 10C 9C KC AC 7C 9S KD QC JC AH 10H 8H 7H KS QD
    - AS 7S QH 10S QS 9D JD 8D 10D 8C 10C 9C KC AC 7C 9S KD 10H JC AH 8H 7H KS QD QC
    - AS 7S QH 10S QS 9D JD 8D 10D 8C 10H 8H 7H KS KD 7C 10C 9C KC AC 9S QD QC JC AH
    - 10H 8H 7H 10S KD 7C 10C 9C KC AC KS QS AS 7S QH 9D JD 8D 10D 8C QC JC AH 9S QD
