version: 1
id: p3vjypgq
game: schafkopf
kind: open
themes: [which-lead]
difficulty: medium
rating: 1390
question:
  ask: open-ending
  contract: sauspiel-G
  hands:
  - H8 EA SZ GK GA GO E7 S8
  - HA E9 G7 EZ E8 SU EO HU
  - EU GZ HO S7 SK SO H9 G8
  - EK S9 H7 SA GU HZ HK G9
  declarer: 1
  play: GO HA H9 H7 H8 SU EU HZ G8 G9 GA G7
  target: 61
  proof:
    lines:
    - EA E8 SO EK GZ S9 GK HU EZ HO SA E7 S7 HK S8 E9 GU SZ EO SK
    - E7 EZ SO EK GZ S9 GK E8 S7 SA SZ HU EO HO GU EA E9 SK HK S8
    - E7 EZ SO EK GZ S9 GK E8 S7 SA SZ HU EO HO GU S8 E9 SK HK EA
    - E7 EZ SO EK GZ S9 GK E8 S7 SA S8 HU EO HO GU EA E9 SK HK SZ
    - GK E8 GZ SA S7 S9 SZ EZ EA E9 SO EK SK GU S8 HU HK E7 EO HO
    - GK E8 GZ SA S7 S9 SZ EZ E7 E9 SK EK HK EA EO SO HU HO GU S8
    - GK E8 GZ SA S7 S9 SZ EZ S8 E9 SK EK SO HK EA EO HU HO GU E7
    - GK E8 GZ SA S7 S9 S8 E9 EK E7 EZ SO SK GU SZ HU HK EA EO HO
    - SZ HU S7 S9 E8 SO EK E7 SK SA S8 E9 GU EA EO HO EZ GZ HK GK
    - S8 E8 SK SA EK EA E9 SO GZ S9 GK HU EO HO GU SZ EZ S7 HK E7
