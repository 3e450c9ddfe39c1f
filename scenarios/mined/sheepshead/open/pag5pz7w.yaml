version: 1
id: pag5pz7w
game: sheepshead
kind: open
themes: [escaping-schneider, ducking]
difficulty: hard
rating: 1430
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AC
  hands:
  - 9S 7D QC AS 8H AH
  - 10C KC KH 7H JC KD
  - 8D 7C 9H 8S JD 10S
  - 10H 9D 10D JS QS AD
  - 8C AC QD QH JH 7S
  blind: KS 9C
  declarer: 3
  bury: KS 10H
  play: AS 7H 8S AD 7S JS JH
  target: 91
  proof:
    lines:
    - QC KD JD AH KH 9H 10D 8C QS QD 7D JC 8D 9C AC 8H KC 7C QH 9S 10C 10S 9D
    - 7D JC JD 10C 7C 9C AC QC AH KH 9H 10D 8C QS QD 8H KD 8D 9D QH 9S KC 10S
    - 7D JC JD 10C 7C 9C AC 9S QH QC KD 8D 9D AH KH 9H 10D 8C QS QD 8H KC 10S
    - 7D JC JD 10C 7C 9C AC AH QH QC KD 8D 9D 9S KC 10S 10D 8C QS QD 8H KH 9H
    - 7D JC JD 10C 7C 9C AC 8H QH QC KD 8D 9D AH KH 9H 10D 8C QS QD 9S KC 10S
