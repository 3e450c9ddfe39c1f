version: 1
id: pizsu7xd
game: schafkopf
kind: rule
themes: [calling-a-sow]
difficulty: easy
rating: 950
question:
  ask: callable-sows
  hand: GU S7 HA SU H9 SK S8 HU
  traps: [trump-counts-for-the-call]
origin:
  hands:
  - GU S7 HA SU H9 SK S8 HU
  - EK E7 S9 EU H8 GO G7 HK
  - H7 G9 SA GK E9 EO GA EA
  - SO HO HZ SZ EZ GZ G8 E8
