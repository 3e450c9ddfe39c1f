version: 1
id: pdjsexpw
game: schafkopf
kind: open
themes: [what-to-keep]
difficulty: medium
rating: 1110
question:
  ask: open-ending
  contract: solo-G
  hands:
  - HA GO GA HU SU H8 SO GK
  - E9 G9 G7 H7 E7 EA EU S8
  - S9 SA SK S7 HK GZ E8 G8
  - GU EO EK HO H9 SZ HZ EZ
  declarer: 0
  play: SU G7 GZ GU H9 HA H7 HK HU EU G8 HO HZ H8 S8 SA SZ GA
  target: 61
  proof:
    lines:
    - G9 S7 SO EA SK EO EK GK E7 E8 GO E9 S9 EZ
    - G9 S7 SO E9 SK EO EK GK E7 E8 GO EA S9 EZ
    - G9 S7 SO E7 SK EO EK GK E9 E8 GO EA S9 EZ
    - EA S7 GO G9 SK EO EZ GK E7 E8 SO E9 S9 EK
    - E9 S7 GO G9 SK EO EK GK E7 E8 SO EA S9 EZ
    - E7 S7 GO G9 SK EO EK GK E9 E8 SO EA S9 EZ
