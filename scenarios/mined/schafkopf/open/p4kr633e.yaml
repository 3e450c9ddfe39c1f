version: 1
id: p4kr633e
game: schafkopf
kind: open
themes: [going-high]
difficulty: medium
rating: 1150
question:
  ask: open-ending
  contract: sauspiel-S
  hands:
  - SU GO S8 G8 SA HA EZ EA
  - E8 E9 SK H7 EO SO SZ H8
  - H9 GA S9 GU E7 S7 HZ G7
  - GK GZ G9 HK HU HO EU EK
  declarer: 1
  play: GO H7 H9 HK SU H8 GU EU EK EA E8 E7 HA
  target: 61
  proof:
    lines:
    - EO HZ HU SO S7 HO G8 G9 S8 E9 GA G7 GZ EZ SK GK SA SZ S9
    - EO HZ HU E9 S7 G9 EZ SA SZ S9 HO GK G8 SO G7 SK GA GZ S8
    - EO HZ HU SZ S7 HO SA G9 G8 SO G7 SK S9 GK S8 E9 GA GZ EZ
    - EO HZ HU SK S7 G9 SA EZ E9 S9 GK G8 SO G7 GZ SZ GA HO S8
    - SO HZ HO G9 G8 E9 GA G7 GK S8 SK GZ EZ EO S7 SZ S9 HU SA
