version: 1
id: pr3ry5re
game: schafkopf
kind: open
themes: [which-trump]
difficulty: medium
rating: 1310
question:
  ask: open-ending
  contract: sauspiel-G
  hands:
  - EO SA E9 H8 E7 SO EA HZ
  - SZ EK HU EZ GA G8 HA HO
  - E8 S8 SK S9 G9 SU GK GZ
  - H9 EU HK S7 G7 GU GO H7
  declarer: 3
  kontras: [0]
  play: SA SZ S8 S7 EA EZ E8 HK GU HZ HO SU
  target: 61
  proof:
    lines:
    - HU S9 H7 H8 HA SK H9 SO E7 EK G9 EU G7 EO GA GZ E9 G8 GK GO
    - HA SK H7 SO E7 EK S9 G7 HU GZ EU EO E9 G8 G9 H9 GO H8 GA GK
    - HA SK H7 SO E7 EK S9 G7 GA GZ H9 EO E9 G8 G9 EU GO H8 HU GK
    - EK S9 G7 E7 HU G9 EU H8 H7 SO HA GZ E9 G8 GK GO H9 EO GA SK
    - EK S9 G7 E7 HA SK H7 SO E9 G8 G9 EU GO H8 HU GK H9 EO GA GZ
    - EK S9 G7 E7 GA GK H9 E9 EU SO HU GZ EO HA SK H7 H8 G8 G9 GO
    - GA GK G7 H8 E7 EK G9 EU H7 SO HU GZ EO HA SK H9 E9 G8 S9 GO
