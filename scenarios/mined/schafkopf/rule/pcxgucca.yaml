version: 1
id: pcxgucca
game: schafkopf
kind: rule
themes: [trump-order]
difficulty: easy
rating: 580
question:
  ask: who-takes-it
  contract: sauspiel-S
  hands:
  - SA HZ S8 EZ HO GU SO EA
  - E9 EK SU H8 HK GK G8 SK
  - SZ HA GO HU GZ H9 G7 GA
  - S7 G9 EO E8 S9 EU H7 E7
  declarer: 2
  play: HO H8 H9 H7 SO HK HA EO
  seat: 0
  traps: [sow-is-the-top-trump]
