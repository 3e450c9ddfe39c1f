version: 1
id: pypeb6lq
game: schafkopf
kind: rule
themes: [running-away]
difficulty: medium
rating: 1050
question:
  ask: legal-cards
  contract: sauspiel-G
  hands:
  - H7 GA H9 E8 EA SU HA G9
  - E9 G7 H8 SK EO EU HK GK
  - GZ HO S8 S7 EZ EK E7 GU
  - GO S9 SO SA HZ HU G8 SZ
  declarer: 3
  traps: [run-away-with-fewer]
