version: 1
id: pt6ipr3g
game: schafkopf
kind: open
themes: [taking-the-trick]
difficulty: medium
rating: 1330
question:
  ask: open-ending
  contract: sauspiel-G
  hands:
  - G9 H7 EZ S7 EA EU HK E8
  - E7 S9 EK G7 H8 GA SA E9
  - SK GZ GO HA GU S8 H9 SO
  - EO HU GK HO HZ SZ G8 SU
  declarer: 2
  kontras: [3]
  play: G9 GA GZ G8 H8 H9 HZ HK GK S7 G7 HA GU SU
  target: 61
  proof:
    lines:
    - EU E7 H7 EK SO HO EO EA E9 GO HU EZ S9 S8 SZ E8 SA SK
    - EU E7 EA EK SO HO SZ H7 S9 S8 EZ E9 SK HU EO E8 SA GO
    - EU E7 EA EK SO HO SZ EZ SA SK E9 S8 HU E8 EO H7 S9 GO
    - EU E7 EA EK SO HO SZ E8 SA SK E9 S8 HU EZ EO H7 S9 GO
    - EU E7 EZ EK SO HO SZ H7 S9 S8 EA E9 SK HU EO E8 SA GO
    - EU E7 EZ EK SO HO SZ EA SA SK E9 S8 HU E8 EO H7 S9 GO
    - EU E7 EZ EK SO HO SZ E8 SA SK E9 S8 HU EA EO H7 S9 GO
    - EU E7 E8 EK SO HO SZ H7 S9 S8 EA E9 SK HU EO EZ SA GO
    - EU E7 E8 EK SO HO SZ EA SA SK E9 S8 HU EZ EO H7 S9 GO
    - EU E7 E8 EK SO HO SZ EZ SA SK E9 S8 HU EA EO H7 S9 GO
    - H7 EK SO HO EU E7 EO EA E9 GO HU EZ S9 S8 SZ E8 SA SK
