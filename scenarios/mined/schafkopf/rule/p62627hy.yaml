version: 1
id: p62627hy
game: schafkopf
kind: rule
themes: [running-away]
difficulty: medium
rating: 1050
question:
  ask: legal-cards
  contract: sauspiel-G
  hands:
  - E7 EZ GK EA SU E9 GA EK
  - E8 GO S8 SA EU EO S7 G9
  - HK HA G8 SZ G7 GU H9 H8
  - HU H7 SO HZ S9 HO SK GZ
  declarer: 3
  traps: [run-away-with-fewer]
