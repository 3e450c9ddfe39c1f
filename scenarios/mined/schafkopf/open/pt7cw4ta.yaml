version: 1
id: pt7cw4ta
game: schafkopf
kind: open
themes: [ducking]
difficulty: hard
rating: 1600
question:
  ask: open-ending
  contract: sauspiel-G
  hands:
  - E8 H8 G8 HZ G9 E7 HA GO
  - HK EK SK GU S8 S9 GA GZ
  - SO HO EA SU EU EZ GK H7
  - EO H9 SZ S7 G7 HU E9 SA
  declarer: 2
  play: G8 GA GK G7 GU H7 H9 H8 HK SU HU HA SA
  target: 61
  proof:
    lines:
    - GO S8 EU G9 GZ EZ EO SZ E7 SK SO HO S7 HZ EK EA E9 E8 S9
    - HZ S8 SO EU EO GO S9 SZ E7 SK HO EA E9 E8 EK EZ S7 G9 GZ
    - E8 S8 SO EU EO GO S9 SZ E7 SK HO EA E9 G9 EK EZ S7 HZ GZ
    - E8 S8 SO EU EO HZ S9 S7 GO SK HO E7 EK EA E9 EZ SZ G9 GZ
    - E8 S8 SO EU EO HZ S9 S7 E7 SK EA GZ EZ E9 G9 EK HO SZ GO
    - E8 S8 SO EU EO HZ S9 S7 G9 SK EA EK EZ E9 E7 HO SZ GO GZ
    - E7 S8 SO EU EO GO S9 SZ E8 SK HO EA E9 G9 EK EZ S7 HZ GZ
    - E7 S8 SO EU EO HZ S9 S7 GO SK HO E8 EK EA E9 EZ SZ G9 GZ
    - E7 S8 SO EU EO HZ S9 S7 E8 SK EA GZ EZ E9 G9 EK HO SZ GO
    - E7 S8 SO EU EO HZ S9 S7 G9 SK EA EK EZ E9 E8 HO SZ GO GZ
    - G9 S8 SO EA E9 E7 EK EZ EO E8 S9 S7 HZ SK HO EU SZ GO GZ
