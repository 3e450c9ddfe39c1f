version: 1
id: pl2tqdip
game: schafkopf
kind: open
themes: [escaping-schneider, forcing]
difficulty: hard
rating: 1470
question:
  ask: open-ending
  contract: sauspiel-E
  hands:
  - HU SK G9 EZ EA HO SA S8
  - GU H8 H7 HZ SZ GZ E9 E7
  - G7 HA EO GK S9 SU S7 H9
  - SO HK EU EK G8 GO GA E8
  declarer: 3
  play: HO H7 H9 HK HU H8 SU EU GO G9 GU EO
  target: 91
  proof:
    lines:
    - HA SO EZ HZ GA S8 GZ G7 E8 EA E7 S7 SA SZ S9 G8 SK E9 GK EK
    - GK GA EZ GZ SO S8 HZ HA G8 SK E7 G7 E8 EA E9 S7 SA SZ S9 EK
    - G7 GA EZ GZ SO S8 HZ HA E8 EA E7 S7 SA SZ S9 G8 SK E9 GK EK
    - S9 EK SA SZ SK GZ S7 GA S8 E7 HA SO E8 EA E9 GK EZ HZ G7 G8
    - S9 EK SA SZ SK GZ S7 GA S8 E7 HA SO E8 EA E9 G7 EZ HZ GK G8
    - S9 EK SA SZ SK GZ S7 GA S8 E7 GK E8 EA E9 HA SO G8 EZ HZ G7
    - S9 EK SA SZ SK GZ S7 GA S8 E7 G7 E8 EA E9 HA G8 GK SO EZ HZ
    - S9 EK SA SZ SK GZ S7 GA S8 E7 G7 E8 EA E9 GK G8 EZ HZ HA SO
    - S7 EK SA SZ SK GZ S9 GA S8 E7 HA SO E8 EA E9 GK EZ HZ G7 G8
    - S7 EK SA SZ SK GZ S9 GA S8 E7 HA SO E8 EA E9 G7 EZ HZ GK G8
    - S7 EK SA SZ SK GZ S9 GA S8 E7 GK E8 EA E9 HA SO G8 EZ HZ G7
    - S7 EK SA SZ SK GZ S9 GA S8 E7 G7 E8 EA E9 HA G8 GK SO EZ HZ
    - S7 EK SA SZ SK GZ S9 GA S8 E7 G7 E8 EA E9 GK G8 EZ HZ HA SO
