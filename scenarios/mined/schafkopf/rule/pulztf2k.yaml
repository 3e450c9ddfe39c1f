version: 1
id: pulztf2k
game: schafkopf
kind: rule
themes: [calling-a-sow]
difficulty: easy
rating: 950
question:
  ask: callable-sows
  hand: E9 EU EZ H8 E8 SO H9 HU
  traps: [trump-counts-for-the-call]
origin:
  hands:
  - E9 EU EZ H8 E8 SO H9 HU
  - S7 SK EA SA SZ G8 S8 HO
  - GO EK G9 GZ G7 HK E7 SU
  - HA HZ GA EO S9 GK GU H7
