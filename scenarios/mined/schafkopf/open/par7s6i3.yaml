version: 1
id: par7s6i3
game: schafkopf
kind: open
themes: [trump-in-defence]
difficulty: medium
rating: 1320
question:
  ask: open-ending
  contract: sauspiel-S
  hands:
  - SZ SA G8 EK HA HZ SU E9
  - G9 GZ H7 E8 EZ S8 HU S9
  - EA G7 HO GA S7 EU H8 SO
  - GO HK SK GU GK H9 E7 EO
  declarer: 2
  kontras: [3]
  play: SU H7 H8 GU SK SA S8 S7 HA HU EU GO
  target: 61
  proof:
    lines:
    - EO HZ EZ SO HK SZ E8 HO GA GK G8 G9 EA E7 EK S9 G7 H9 E9 GZ
    - EO HZ EZ SO H9 SZ E8 HO GA GK G8 G9 EA E7 EK S9 G7 HK E9 GZ
    - EO HZ EZ SO E7 EK E8 EA GA GK G8 G9 G7 HK E9 GZ H9 SZ S9 HO
    - EO HZ EZ SO E7 EK E8 EA GA GK G8 G9 G7 H9 E9 GZ HK SZ S9 HO
    - EO HZ EZ SO GK G8 G9 GA EA E7 EK E8 G7 HK E9 GZ H9 SZ S9 HO
    - EO HZ EZ SO GK G8 G9 GA EA E7 EK E8 G7 H9 E9 GZ HK SZ S9 HO
    - HK HZ S9 SO EA E7 EK E8 HO EO G8 GZ GK SZ G9 GA G7 H9 E9 EZ
    - H9 HZ S9 SO EA E7 EK E8 HO EO G8 GZ GK SZ G9 GA G7 HK E9 EZ
    - E7 EK EZ EA GA GK G8 G9 G7 HK HZ GZ SZ S9 SO EO H9 E9 E8 HO
    - GK G8 GZ GA EA E7 EK E8 G7 HK HZ G9 SZ S9 SO EO H9 E9 EZ HO
