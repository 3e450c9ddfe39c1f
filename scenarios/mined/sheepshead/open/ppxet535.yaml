version: 1
id: ppxet535
game: sheepshead
kind: open
themes: [escaping-schneider, seeking]
difficulty: hard
rating: 1440
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AH
  hands:
  - QH AS JC 7D 7H QS
  - QC 8S 10S 8D AD 10H
  - 8C 7S KH 10C QD 9C
  - 9D 10D 9H JH KD KC
  - AC 9S KS 7C AH JD
  blind: JS 8H
  declarer: 0
  bury: AS 8H
  play: QS QC QD 10D JD
  target: 91
  proof:
    lines:
    - AD 7S 9D AC JS QH 8D 8C JH KS JC 8S 9C KD 7C 7H 10H KH 9H AH 9S 7D 10S 10C KC
    - 8D 7S 9D AC JS QH AD 8C JH KS JC 8S 9C KD 7C 7H 10H KH 9H AH 9S 7D 10S 10C KC
    - 10S 7S 9H KS 7D QH 8D 8C 9D AC JC AD 9C JH 7C JS 8S KH KD 9S 7H 10H 10C KC AH
    - 8S 7S 9H KS 7D QH 8D 8C 9D AC JC AD 9C JH 7C JS 10S KH KD 9S 7H 10H 10C KC AH
    - 10H KH 9H AH 7H 9S 7D 10S 7S KD KC AC JS 8S 8C QH 8D 9C 9D KS JC AD 10C JH 7C
    - 10H KH 9H AH 7H 9S 7D 8S 7S KD KC AC JS 8D 8C QH AD 9C 9D KS JC 10S 10C JH 7C
