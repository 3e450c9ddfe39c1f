version: 1
id: p7nmejc3
game: schafkopf
kind: open
themes: [drawing-trumps]
difficulty: medium
rating: 1060
question:
  ask: open-ending
  contract: sauspiel-S
  hands:
  - SU S9 E7 GZ HU H9 G8 HZ
  - E9 EO SA E8 G9 SO EZ HK
  - H8 SZ S7 SK EK HA EA GO
  - GA HO G7 EU GK GU S8 H7
  declarer: 3
  play: S9 SA S7 S8 EO H8 H7 H9 SO GO GU HZ EA EU E7 EZ
  target: 61
  proof:
    lines:
    - HO SU HK HA GA G8 G9 EK G7 GZ E8 SZ HU E9 SK GK
    - HO SU HK HA GK GZ G9 SZ G8 E8 EK GA G7 HU E9 SK
    - HO SU HK HA GK GZ G9 SZ G8 E8 EK G7 HU E9 SK GA
    - HO SU HK HA G7 G8 G9 SK E8 EK GK GZ SZ GA HU E9
    - GA G8 G9 HA EK HO GZ E8 G7 SU E9 SZ HU HK SK GK
    - GK GZ G9 SZ G8 E8 HA G7 SK GA SU E9 HU HK EK HO
    - G7 GZ G9 SZ G8 E8 HA GK SK GA SU E9 HU HK EK HO
