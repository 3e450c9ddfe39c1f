version: 1
id: popvoatw
game: schafkopf
kind: open
themes: [escaping-schneider, which-lead]
difficulty: medium
rating: 1130
question:
  ask: open-ending
  contract: sauspiel-G
  hands:
  - HA HU SK H9 S8 E7 HK GK
  - HZ EK SA G9 GA HO G8 H8
  - GO GZ SO H7 S7 EU E9 EA
  - EZ S9 SZ G7 SU EO GU E8
  declarer: 2
  play: GK GA GZ G7 HO H7 SU H9 H8 EU GU HK GO EO HA HZ
  target: 91
  proof:
    lines:
    - EZ E7 EK EA SO E8 HU G8 E9 S9 S8 G9 S7 SZ SK SA
    - E8 E7 EK EA SO S9 HU G8 S7 SZ S8 SA G9 E9 EZ SK
    - SZ S8 SA S7 EK EA EZ E7 SO E8 HU G8 E9 S9 SK G9
    - SZ S8 SA S7 EK EA E8 E7 SO EZ HU G8 E9 S9 SK G9
    - SZ S8 SA S7 EK EA E8 E7 SO S9 HU G8 E9 EZ SK G9
    - S9 S8 SA S7 EK EA EZ E7 SO E8 HU G8 E9 SZ SK G9
    - S9 S8 SA S7 EK EA E8 E7 SO EZ HU G8 E9 SZ SK G9
    - S9 S8 SA S7 EK EA E8 E7 SO SZ HU G8 E9 EZ SK G9
