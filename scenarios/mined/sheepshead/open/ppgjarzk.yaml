version: 1
id: ppgjarzk
game: sheepshead
kind: open
themes: [escaping-schneider, going-high]
difficulty: medium
rating: 1280
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AC
  hands:
  - 10H JC QD KH 9S QS
  - 10S QH AH 8S 10C 7C
  - 9H KC JD JS QC 7H
  - 7S KS AD AS 8H 9D
  - 8D 10D 7D 8C AC JH
  blind: 9C KD
  declarer: 0
  bury: 10H KH
  play: JC QH JD AD 7D 10C KC 9D AC 9C AS
  target: 31
  proof:
    lines:
    - JH 9S 10S JS QC KS 10D QD AH 7H 8H 8C KD 7C QS 8S 9H 7S 8D
    - JH 9S 10S JS QC KS 8D QD AH 7H 8H 8C KD 7C QS 8S 9H 7S 10D
    - 10D 9S 10S JS QC KS 8D QD AH 7H 8H 8C KD 7C QS 8S 9H 7S JH
    - 8D 9S 10S JS QC KS JH QD AH 7H 8H 8C KD 7C QS 8S 9H 7S 10D
    - 8D 9S 10S JS QC KS 10D QD AH 7H 8H 8C KD 7C QS 8S 9H 7S JH
    - 8C 9S 10S 7H 7S 8D KD 8S JS QC KS JH QD AH 9H 8H 10D QS 7C
