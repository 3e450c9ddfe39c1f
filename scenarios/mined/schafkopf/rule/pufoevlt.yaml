version: 1
id: pufoevlt
game: schafkopf
kind: rule
themes: [calling-a-sow]
difficulty: easy
rating: 950
question:
  ask: callable-sows
  hand: H8 GA SU GZ E8 H7 SO GO
  traps: [trump-counts-for-the-call]
origin:
  hands:
  - G9 E9 HZ HK HU S8 G8 EO
  - H8 GA SU GZ E8 H7 SO GO
  - S9 E7 SZ EZ H9 EU S7 EA
  - SA G7 HA EK GK SK GU HO
