version: 1
id: ptszefk5
game: schafkopf
kind: open
themes: [what-to-keep]
difficulty: easy
rating: 720
question:
  ask: open-ending
  contract: sauspiel-E
  hands:
  - HK HA H7 HZ H8 GK GU GA
  - H9 G8 SO EO EK SU HO HU
  - SK EU S9 EZ G9 E8 S7 G7
  - SZ E9 E7 SA GZ EA GO S8
  declarer: 1
  kontras: [0, 1]
  play: GA G8 G7 GZ GK EK G9 GO SA HZ SU S7 EO EU SZ H7 HO S9 S8 H8 SO E8 E7
  target: 61
  proof:
    lines:
    - GU H9 EZ E9 HA HK HU SK EA
    - HA H9 EZ E9 HK GU HU SK EA
    - HK H9 EZ E9 GU HA HU SK EA
    - HK H9 EZ E9 HA GU HU SK EA
