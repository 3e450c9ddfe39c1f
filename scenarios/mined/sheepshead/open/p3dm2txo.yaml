version: 1
id: p3dm2txo
game: sheepshead
kind: open
themes: [escaping-schneider, ducking]
difficulty: medium
rating: 1000
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AH
  hands:
  - JC QD 9S 10C 8S 7S
  - AH QH 7C 9D AC 10S
  - QS KH JS AD KS JH
  - 9C 7H 8C KC 8D AS
  - QC 8H 10H JD KD 10D
  blind: 7D 9H
  declarer: 2
  bury: KS KH
  play: 7S 10S AD AS JD 10H JC AH 9H 7H 8S 7C 7D KC 10D 8H 9S
  target: 31
  proof:
    lines:
    - QH JH 8C 9D QS 8D KD QD JS 9C QC 10C AC
    - 9D JH 8C QS 8D KD QD QH JS 9C QC 10C AC
    - AC QS 8C JH 8D KD QD QH 9D JS 9C QC 10C
    - AC QS 8C JH 8D KD QD 9D 10C QH JS 9C QC
