version: 1
id: p5swpsug
game: schafkopf
kind: rule
themes: [running-away]
difficulty: medium
rating: 1050
question:
  ask: legal-cards
  contract: sauspiel-E
  hands:
  - S8 SU HO EK GK EA E8 HK
  - H9 SO SK E7 GU S7 EO SZ
  - GZ H8 G9 SA HZ S9 EZ GO
  - E9 G7 EU HU H7 G8 GA HA
  declarer: 1
  traps: [run-away-with-fewer]
