version: 1
id: pe2iebly
game: schafkopf
kind: rule
themes: [running-away]
difficulty: hard
rating: 1510
question:
  ask: legal-cards
  contract: sauspiel-S
  hands:
  - SA HK EU S9 GA SU SZ S7
  - GK E8 H9 G9 SK E7 HZ EK
  - EA HA SO EO S8 G8 GU GZ
  - G7 HU E9 H8 H7 GO HO EZ
  declarer: 2
  kontras: [3]
  play: S7 SK S8 EZ E7 EA E9
  traps: [sow-stays-bound]
