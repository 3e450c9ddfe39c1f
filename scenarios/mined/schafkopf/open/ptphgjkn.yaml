version: 1
id: ptphgjkn
game: schafkopf
kind: open
themes: [drawing-trumps]
difficulty: medium
rating: 1080
question:
  ask: open-ending
  contract: solo-E
  hands:
  - HO SO G9 GO HU SA EA E8
  - SK GA S9 EZ SZ HZ H9 G8
  - H8 S7 HK S8 EK GK EU E7
  - GZ EO SU HA G7 GU E9 H7
  declarer: 0
  play: GO EZ E7 EO HA EA H9 H8 HO G8 EK E9 SO S9 EU SU
  target: 61
  proof:
    lines:
    - HU SZ HK GU GZ G9 GA GK HZ S7 H7 E8 SA SK S8 G7
    - HU SZ HK GU GZ G9 GA GK HZ S7 H7 SA SK S8 G7 E8
    - E8 SZ GK GU GZ G9 GA HK HZ S7 H7 HU SA SK S8 G7
    - E8 SZ GK GU GZ G9 GA HK HZ S7 H7 SA SK S8 G7 HU
    - G9 GA GK GZ SZ S7 GU SA H7 E8 HZ HK HU SK S8 G7
    - SA SZ S7 GU GZ G9 GA GK HZ HK H7 E8 HU SK S8 G7
