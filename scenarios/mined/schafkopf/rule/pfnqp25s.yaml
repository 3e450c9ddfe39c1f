version: 1
id: pfnqp25s
game: schafkopf
kind: rule
themes: [running-away]
difficulty: medium
rating: 1050
question:
  ask: legal-cards
  contract: sauspiel-S
  hands:
  - HO EK S9 SA E7 GZ G7 HU
  - G9 GO HK GA GK EA HA SZ
  - H8 EU HZ EZ E8 EO H7 S7
  - H9 SU S8 SK SO G8 E9 GU
  declarer: 2
  play: HO HK H7 H9
  traps: [run-away-with-fewer]
