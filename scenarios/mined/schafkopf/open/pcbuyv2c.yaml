version: 1
id: pcbuyv2c
game: schafkopf
kind: open
themes: [what-to-keep]
difficulty: medium
rating: 1110
question:
  ask: open-ending
  contract: sauspiel-E
  hands:
  - H7 H8 GO EA EZ G9 SZ EU
  - E8 HU G8 GA HZ SO HO GK
  - HA GU EO EK S7 E7 GZ G7
  - SA S9 SU E9 HK S8 SK H9
  declarer: 1
  play: GO HU EO HK E7 E9 EA E8 EU HZ HA H9 H8 SO GU SU HO
  target: 61
  proof:
    lines:
    - EK S8 H7 GA GZ S9 G9 GK G7 SK SZ G8 S7 SA EZ
    - EK S8 H7 GA G7 S9 G9 G8 GZ SK SZ S7 SA EZ GK
    - GZ S8 H7 GA G7 S9 G9 GK S7 SK SZ G8 EK SA EZ
    - G7 S8 H7 GA GZ S9 G9 GK S7 SK SZ G8 EK SA EZ
    - S7 S8 H7 GA G7 S9 G9 G8 GZ SA SZ EK SK EZ GK
