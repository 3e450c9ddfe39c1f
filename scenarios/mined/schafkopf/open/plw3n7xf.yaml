version: 1
id: plw3n7xf
game: schafkopf
kind: open
themes: [escaping-schneider, seeking]
difficulty: medium
rating: 1210
question:
  ask: open-ending
  contract: sauspiel-E
  hands:
  - H9 GZ S9 SO EZ EO EU GA
  - S8 HK H7 E7 HO HZ G8 S7
  - GO G9 G7 HU E8 EK H8 SU
  - SA SZ SK HA GU GK E9 EA
  declarer: 0
  play: EO H7 H8 HA EU HK SU GU H9 HZ HU E9
  target: 91
  proof:
    lines:
    - GO GK SO HO E8 EA EZ E7 SA S9 S7 G7 SZ GA S8 G9 SK GZ G8 EK
    - EK EA EZ E7 GK GZ G8 G9 SO HO GO SK E8 SZ S9 S7 G7 SA GA S8
    - EK EA EZ E7 GK GZ G8 G9 SO HO GO SK G7 SZ GA S7 S9 S8 E8 SA
    - EK EA EZ E7 GK GZ G8 G7 SO HO GO SK E8 SZ S9 S7 G9 SA GA S8
    - EK EA EZ E7 GK GZ G8 G7 SO HO GO SK G9 SZ GA S7 S9 S8 E8 SA
    - E8 EA EZ E7 GK GZ G8 G9 SO HO GO SK EK SZ S9 S7 G7 SA GA S8
    - E8 EA EZ E7 GK GZ G8 G9 SO HO GO SK G7 SZ GA S7 S9 S8 EK SA
    - E8 EA EZ E7 GK GZ G8 G7 SO HO GO SK EK SZ S9 S7 G9 SA GA S8
    - E8 EA EZ E7 GK GZ G8 G7 SO HO GO SK G9 SZ GA S7 S9 S8 EK SA
    - G9 GK GA G8 SO HO GO SK E8 EA EZ E7 SA S9 S7 G7 SZ GZ S8 EK
    - G7 GK GA G8 SO HO GO SK E8 EA EZ E7 SA S9 S7 G9 SZ GZ S8 EK
