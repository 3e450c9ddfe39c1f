version: 1
id: pbiovuoc
game: schafkopf
kind: rule
themes: [calling-a-sow]
difficulty: easy
rating: 950
question:
  ask: callable-sows
  hand: SO H8 GO E9 E7 G9 HO GU
  traps: [trump-counts-for-the-call]
origin:
  hands:
  - SO H8 GO E9 E7 G9 HO GU
  - EO HK EU EA SZ S9 GZ HU
  - SU H9 S8 GA EZ SK G7 E8
  - EK HZ GK HA SA H7 G8 S7
