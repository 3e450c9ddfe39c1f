version: 1
id: pxb2g2am
game: schafkopf
kind: open
themes: [making-a-void]
difficulty: medium
rating: 1030
question:
  ask: open-ending
  contract: sauspiel-S
  hands:
  - E9 EZ EK G8 HA S8 GO SA
  - GK G7 HU GA E8 HO SK EO
  - H8 E7 GZ SU S7 S9 HK SO
  - H7 G9 SZ GU EA EU HZ H9
  declarer: 3
  play: GO EO HK H7 SK S7 SZ SA HA HO H8 H9 GA GZ G9 G8 G7
  target: 61
  proof:
    lines:
    - SO HZ S8 S9 GU EZ E8 EU EK HU SU EA E9 GK E7
    - SU GU EZ EU S8 HU SO S9 HZ EK E8 EA E9 GK E7
    - E7 HZ EZ EU S8 HU SO SU GU EK E8 EA E9 GK S9
    - E7 HZ EZ EU S8 HU SO S9 EA E9 GK SU GU EK E8
    - E7 HZ EZ EU S8 HU SU EA E9 E8 SO S9 GU EK GK
    - S9 HZ EZ EU S8 HU SU EA EK E8 E7 GU E9 GK SO
