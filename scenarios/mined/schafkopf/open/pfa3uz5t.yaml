version: 1
id: pfa3uz5t
game: schafkopf
kind: open
themes: [what-to-keep]
difficulty: easy
rating: 720
question:
  ask: open-ending
  contract: sauspiel-E
  hands:
  - E8 H8 HO G9 HK S8 EO SK
  - GU GA HU SA H7 EZ GO E9
  - SO GK E7 GZ EU H9 HA SU
  - S7 S9 G7 EK G8 SZ HZ EA
  declarer: 1
  play: E8 EZ E7 EA HZ H8 H7 HA GK G7 G9 GA HU H9 G8 HO S8 SA SU S7 EU
  target: 61
  proof:
    lines:
    - EK EO GU SK E9 SO SZ GZ S9 HK GO
    - EK EO GU SK E9 SO S9 GZ SZ HK GO
    - SZ EO GU SK E9 GZ S9 HK GO SO EK
    - S9 EO GU SK E9 SO SZ GZ EK HK GO
