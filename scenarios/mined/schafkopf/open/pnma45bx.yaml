version: 1
id: pnma45bx
game: schafkopf
kind: open
themes: [escaping-schneider, what-to-keep]
difficulty: medium
rating: 1160
question:
  ask: open-ending
  contract: sauspiel-E
  hands:
  - G9 H9 SK E7 HZ G7 HK EK
  - SO EO GZ HU EZ H7 S7 G8
  - GU E9 SU SA GO EA S9 HA
  - H8 HO SZ GK S8 GA EU E8
  declarer: 1
  play: E7 EZ EA E8 GO H8 H9 H7 GU EU HK SO EO HA HO HZ HU SU
  target: 91
  proof:
    lines:
    - GA SK G8 E9 GK G7 S8 G9 S7 S9 SA SZ EK GZ
    - GK G7 S7 SA SZ SK S9 S8 G9 GZ E9 GA EK G8
    - GK G7 S7 SA S8 SK E9 GA EK G8 G9 GZ S9 SZ
    - GK G7 S7 SA S8 SK E9 SZ EK G8 G9 GZ S9 GA
    - SZ G7 S7 SA S8 SK S9 GK G9 GZ E9 GA EK G8
    - S8 G7 S7 SA SZ SK S9 GK G9 GZ E9 GA EK G8
