version: 1
id: plzs3wlg
game: sheepshead
kind: open
themes: [seeking]
difficulty: hard
rating: 1570
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AS
  hands:
  - 10H 7C AS 8C JH 9C
  - 8D QD QH 10S 8S QS
  - 8H 10C QC JS KS JC
  - JD 9S KH 9H AC AD
  - 7H AH KD 9D KC 10D
  blind: 7D 7S
  declarer: 1
  bury: 10S 8S
  play: JH 7D JS AD 10D
  target: 61
  proof:
    lines:
    - QC JD KD 7C 8D KS 9S 9D AS 7S AH 10H QD 8H 9H QS JC KH 7H 8C QH 10C AC KC 9C
    - JC JD 9D 10H QD 8D QC AC KD 7C KS 9S 7H AS 7S 8C QH 10C 9H KC QS 8H KH AH 9C
    - 10C AC KC 7C 8D QS QC JD KD 8C KS 9S 9D AS 7S AH 10H QD 8H 9H QH JC KH 7H 9C
    - KS 9S KD AS 7S 7H 10H QD 8H 9H QS QC JD 9D 7C JC KH KC 8C QH 8D 10C AC AH 9C
    - KS 9S KD AS 7S 7H 10H QD 8H 9H QS JC JD 9D 7C 8D QC AC AH 8C 10C KH KC 9C QH
    - 8H 9H 7H 10H 8D QS QC JD KD 7C KS 9S 9D AS 7S AH 8C QD 10C KH QH JC AC KC 9C
