version: 1
id: pin2zw5v
game: schafkopf
kind: rule
themes: [calling-a-sow]
difficulty: easy
rating: 950
question:
  ask: callable-sows
  hand: S9 HK SA H9 E8 EO GU E9
  traps: [trump-counts-for-the-call]
origin:
  hands:
  - S9 HK SA H9 E8 EO GU E9
  - GK GO GA SU H8 SZ S7 G7
  - SK EK HA G9 EU SO HO GZ
  - EA HZ E7 G8 S8 HU EZ H7
