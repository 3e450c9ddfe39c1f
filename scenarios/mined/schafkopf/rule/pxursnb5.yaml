version: 1
id: pxursnb5
game: schafkopf
kind: rule
themes: [calling-a-sow]
difficulty: easy
rating: 950
question:
  ask: callable-sows
  hand: GA S9 S8 HU EO HO HA GK
  traps: [trump-counts-for-the-call]
origin:
  hands:
  - GA S9 S8 HU EO HO HA GK
  - HZ S7 SZ EZ G8 GZ SA EA
  - E8 H7 G7 GO HK EK H8 SO
  - G9 SK H9 GU SU E9 EU E7
