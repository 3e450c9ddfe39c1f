version: 1
id: p6ewso3d
game: schafkopf
kind: rule
themes: [trump-order]
difficulty: easy
rating: 830
question:
  ask: who-takes-it
  contract: sauspiel-G
  hands:
  - GZ GA HA S7 SZ H7 E8 HU
  - E9 SA SU H8 G7 HO EA HK
  - SO EK GK HZ EO S9 S8 GO
  - EZ H9 GU E7 SK G8 G9 EU
  declarer: 1
  play: HU H8 HZ GU
  seat: 0
  traps: [trump-suit-goes-first]
