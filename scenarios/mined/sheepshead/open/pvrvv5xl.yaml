version: 1
id: pvrvv5xl
game: sheepshead
kind: open
themes: [escaping-schneider, smearing]
difficulty: medium
rating: 1120
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AC
  hands:
  - KS AS JH 9C 7S 9S
  - AC QC QH 10H 7H 8H
  - KD KC JC KH 7C AD
  - 9D 8C 8D QD 7D 10D
  - JD QS 10C AH JS 10S
  blind: 9H 8S
  declarer: 3
  bury: 8S 9H
  play: 9C AC 7C 8C 10C QC KD 10D JD JH QH
  target: 91
  proof:
    lines:
    - JC 7D QS AS 10S 7S 10H AD QD 8D JS KS 7H KC AH 9S 8H KH 9D
    - AD 7D QS AS 10S 7S 10H JC QD 8D JS KS 7H KC AH 9S 8H KH 9D
    - AD 7D QS AS 10S 7S 10H KC 8D QD JS 9S 7H JC 9D AH KS 8H KH
    - AD 7D QS AS 10S 7S 10H KH 8D QD JS 9S 7H JC 9D AH KS 8H KC
