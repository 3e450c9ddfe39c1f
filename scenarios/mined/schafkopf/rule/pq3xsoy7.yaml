version: 1
id: pq3xsoy7
game: schafkopf
kind: rule
themes: [running-away]
difficulty: medium
rating: 1050
question:
  ask: legal-cards
  contract: sauspiel-E
  hands:
  - G8 G9 SK S9 EA S7 SO E7
  - HU SZ E9 GO GZ S8 EZ SU
  - GK HK GU H7 HO EU SA EK
  - H9 GA H8 EO E8 HZ HA G7
  declarer: 2
  kontras: [3]
  play: SO SU H7 H8
  traps: [run-away-with-fewer]
