version: 1
id: psxvjqal
game: schafkopf
kind: rule
themes: [running-away]
difficulty: medium
rating: 1050
question:
  ask: legal-cards
  contract: sauspiel-S
  hands:
  - H9 H7 EU HK S9 HU HA SO
  - SA GU SK EZ G9 E8 G7 EO
  - SU EA S8 G8 HO EK S7 GO
  - HZ E7 H8 SZ GA GK GZ E9
  declarer: 0
  play: HU EO SU H8
  traps: [run-away-with-fewer]
