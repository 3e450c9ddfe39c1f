version: 1
id: p5vxalhw
game: schafkopf
kind: open
themes: [going-high]
difficulty: hard
rating: 1500
question:
  ask: open-ending
  contract: solo-G
  hands:
  - G9 EZ HZ E7 GO SU H9 EA
  - SO SZ HO EO SA G7 HA G8
  - GA S7 GU E8 EU GK HK SK
  - E9 H7 H8 S9 GZ EK HU S8
  declarer: 1
  play: EA G7 E8 E9 EO GK HU G9 HO GA GZ GO E7
  target: 61
  proof:
    lines:
    - SO HK EK G8 GU H7 SU S7 S8 H9 SA HA EU H8 HZ SK S9 EZ SZ
    - SO HK EK HA GU H7 HZ SK S8 SU SZ H9 G8 S7 H8 SA EU S9 EZ
    - SO HK EK SA SK S8 SU HZ HA GU H7 EU H8 EZ G8 S7 S9 H9 SZ
    - SO HK EK SZ SK S8 SU EZ G8 S7 H7 HA GU H8 HZ EU S9 H9 SA
    - G8 GU EK SK S8 SU SZ EZ SO S7 H7 HA HK H8 H9 SA EU S9 HZ
    - HA HK EK S8 SU SZ SK H9 G8 S7 H7 SO GU H8 EZ SA EU S9 HZ
    - SA HK EK H7 HZ HA GU SK S8 SU SZ H9 G8 EU H8 S7 S9 EZ SO
    - SZ HK EK H7 HZ HA GU SK S8 SU SA H9 G8 EU H8 S7 S9 EZ SO
