version: 1
id: puwgshfh
game: schafkopf
kind: rule
themes: [calling-a-sow]
difficulty: easy
rating: 950
question:
  ask: callable-sows
  hand: G8 E9 H8 G7 EZ SO HO GO
  traps: [trump-counts-for-the-call]
origin:
  hands:
  - GK EU HZ EK SA SK S9 SZ
  - GA GZ S7 HK GU EO E8 H9
  - HU E7 H7 EA SU HA G9 S8
  - G8 E9 H8 G7 EZ SO HO GO
