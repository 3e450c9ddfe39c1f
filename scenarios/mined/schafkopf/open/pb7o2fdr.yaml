version: 1
id: pb7o2fdr
game: schafkopf
kind: open
themes: [escaping-schneider, forcing]
difficulty: medium
rating: 1060
question:
  ask: open-ending
  contract: sauspiel-E
  hands:
  - SA HA SU GU SO E8 H8 S8
  - EO GK GA G7 S7 EA HU EU
  - S9 E9 GZ EZ HO HZ SZ HK
  - EK SK H9 H7 G9 E7 GO G8
  declarer: 0
  play: SU EO HK H7 EU HZ GO H8 E7 E8 EA E9 HU HO H9 GU
  target: 91
  proof:
    lines:
    - EZ EK HA GA SA S7 SZ SK S8 G7 S9 G8 GZ G9 SO GK
    - EZ EK HA GA SA S7 S9 SK S8 G7 SZ G8 GZ G9 SO GK
    - GZ G8 S8 GA G7 S9 G9 HA SA S7 SZ SK SO GK EZ EK
    - SZ SK SA S7 S8 G7 S9 EK GZ G8 HA GA SO GK EZ G9
    - S9 SK S8 S7 G8 HA GA GZ SA GK SZ G9 SO G7 EZ EK
