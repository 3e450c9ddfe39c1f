version: 1
id: pplv3bo7
game: schafkopf
kind: open
themes: [escaping-schneider, trump-in-defence]
difficulty: hard
rating: 1450
question:
  ask: open-ending
  contract: sauspiel-E
  hands:
  - SA HA GK GO SO H7 EK GA
  - G9 E9 EO HZ HU HK E7 S7
  - SU GZ SK SZ EZ S8 H9 G8
  - S9 G7 H8 E8 EA GU HO EU
  declarer: 0
  play: SO HK H9 H8 H7 HZ SU GU HO HA EO EZ
  target: 91
  proof:
    lines:
    - HU S8 EU GO GA G9 G8 G7 SA S7 SK S9 EK E9 SZ EA E8 GK E7 GZ
    - HU S8 EU GO GA G9 G8 G7 SA S7 SK S9 EK E7 SZ EA E8 GK E9 GZ
    - E9 S8 EA EK S9 SA S7 SK GA G9 G8 G7 GK E7 GZ EU E8 GO HU SZ
    - E7 S8 EA EK S9 SA S7 SK GA G9 G8 G7 GK E9 GZ EU E8 GO HU SZ
    - G9 G8 G7 GA SA S7 S8 S9 GK HU GZ EU EA EK E7 SK E8 GO E9 SZ
    - S7 S8 S9 SA GA G9 G8 G7 GK HU GZ EU EA EK E7 SK E8 GO E9 SZ
