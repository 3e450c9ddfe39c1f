version: 1
id: pbguxogs
game: schafkopf
kind: open
themes: [drawing-trumps]
difficulty: medium
rating: 1290
question:
  ask: open-ending
  contract: sauspiel-S
  hands:
  - H8 E8 SA H9 H7 G8 SZ EK
  - GK GU HO SU SK GA HZ G7
  - EA EU EZ E7 HK S8 S7 HA
  - EO G9 GZ S9 HU SO E9 GO
  declarer: 1
  play: H9 SU EU SO S9 SA SK S7 H8 GU HK GO E9 EK HZ E7
  target: 61
  proof:
    lines:
    - HO HA HU H7 GA S8 G9 G8 G7 EZ GZ E8 EO SZ GK EA
    - HO HA HU H7 GK EZ GZ G8 G9 SZ GA S8 G7 EA EO E8
    - HO HA HU H7 GK EZ GZ G8 G9 SZ G7 EA EO E8 GA S8
    - HO HA HU H7 G7 EZ GZ G8 G9 SZ GA S8 GK EA EO E8
    - HO HA HU H7 G7 EZ GZ G8 G9 SZ GK S8 GA EA EO E8
    - GA HA G9 G8 EA EO E8 G7 HU H7 HO S8 GK EZ GZ SZ
    - GK EZ GZ G8 G9 E8 GA S8 G7 EA HU H7 EO SZ HO HA
    - G7 EZ GZ G8 G9 E8 GA S8 GK EA HU H7 EO SZ HO HA
