version: 1
id: pg4awq77
game: schafkopf
kind: open
themes: [trump-in-defence]
difficulty: medium
rating: 1190
question:
  ask: open-ending
  contract: sauspiel-S
  hands:
  - SK GZ HO SZ H8 G8 EU GO
  - HU GK GA HZ SU SA G7 H7
  - S7 EA H9 GU HA S8 EO HK
  - E9 EK E8 E7 S9 SO G9 EZ
  declarer: 0
  kontras: [2]
  play: GO H7 H9 SO HO SU EO EZ S7 S9 SZ SA HU GU G9 H8
  target: 61
  proof:
    lines:
    - HA E7 EU HZ SK GA S8 E8 GZ GK HK EK EA E9 G8 G7
    - HK E7 EU HZ SK GA S8 E8 GZ GK HA EK EA E9 G8 G7
    - HK E7 EU HZ SK GA S8 E8 GZ GK EA E9 G8 G7 HA EK
    - EA E7 GZ HZ GK HA EK G8 S8 E8 SK GA EU G7 HK E9
    - S8 E7 SK GA GZ G7 HA EK HK E8 EU HZ G8 GK EA E9
