version: 1
id: ps6zuzmk
game: schafkopf
kind: open
themes: [trump-in-defence]
difficulty: hard
rating: 1450
question:
  ask: open-ending
  contract: sauspiel-G
  hands:
  - H8 GZ SK GA HO S8 SO E7
  - SU GU GK HK G7 GO S7 SA
  - H9 E9 EU S9 HZ G8 EZ EO
  - EK H7 HA SZ HU E8 EA G9
  declarer: 1
  play: HO HK H9 H7 SO SU HZ HU H8 GU EU HA
  target: 61
  proof:
    lines:
    - EO SZ E7 GO EZ EA S8 G7 EK SK S7 E9 E8 GZ GK G8 G9 GA SA S9
    - EO SZ E7 GO E9 E8 GZ G7 EZ EA S8 S7 EK SK GK G8 G9 GA SA S9
    - EO SZ E7 GO E9 E8 GZ G7 G8 G9 GA GK S8 SA S9 EK S7 EZ EA SK
    - EO SZ E7 GO E9 E8 GZ G7 S9 G9 SK SA S7 G8 EK S8 GA GK EZ EA
    - EO SZ E7 GO G8 G9 GA GK GZ G7 S9 E8 S8 SA E9 EK S7 EZ EA SK
    - EO SZ E7 GO S9 G9 SK SA G7 G8 E8 GA GZ GK E9 EK S8 S7 EZ EA
    - EZ E8 E7 GO SA S9 SZ SK GK G8 G9 GA GZ G7 EO EA E9 EK S8 S7
    - E9 E8 E7 GO SA S9 SZ SK GK G8 G9 GA GZ G7 EO EA EZ EK S8 S7
    - G8 G9 GA GK S8 SA S9 SZ G7 EO EA GZ EZ EK E7 GO S7 E9 E8 SK
    - S9 SZ SK SA GK G8 G9 GA GZ G7 EO EA EZ EK E7 GO S7 E9 E8 S8
