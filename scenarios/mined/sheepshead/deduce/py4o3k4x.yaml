version: 1
id: py4o3k4x
game: sheepshead
kind: deduce
themes: [placing-cards]
difficulty: medium
rating: 1280
question:
  ask: must-hold
  rules: sheepshead
  contract: call-AS
  hands:
  - KC 9C JD 9S 8S AD
  - JH 10D AC JC 10C 9D
  - 7D JS 8C AS 8D 7C
  - QC QD KS KD 7S 9H
  - 10H QS AH 8H 10S QH
  blind: 7H KH
  declarer: 3
  bury: KS KH
  play: 8S 10D AS 7S 10S AC 7C QD QH KC AH 9S JC 8C 7H
  seat: 3
  who: 4
  proof: {deals: 13440}
