version: 1
id: p3genzmm
game: schafkopf
kind: open
themes: [going-high]
difficulty: medium
rating: 1150
question:
  ask: open-ending
  contract: sauspiel-S
  hands:
  - HO GA HK EA HU E9 GO S9
  - GU EZ H7 S7 SO GZ H8 HZ
  - SU G8 EO GK G7 H9 E7 HA
  - G9 EU SK E8 SZ SA S8 EK
  declarer: 0
  play: GO H7 H9 EU HU H8 HA SZ HK HZ SU G9 E7 E8
  target: 61
  proof:
    lines:
    - EA EZ HO GU EO S8 G7 EK GA GZ S9 S7 G8 SA SK E9 SO GK
    - EA EZ E9 GU GK EK S7 G7 SA S9 S8 HO GZ EO G8 SK GA SO
    - EA EZ GA GZ G7 EK S9 S7 G8 SA S8 E9 GU GK SO EO SK HO
    - EA EZ S9 S7 G7 SA S8 HO GZ EO G8 EK GA GU SO GK SK E9
    - EA EZ S9 S7 G7 SA S8 E9 GZ EO GK EK GA SO GU G8 SK HO
    - EA EZ S9 S7 G7 SA S8 GA GU GK SO EO EK HO G8 SK E9 GZ
    - E9 EZ S7 G7 SA S9 S8 EA GZ EO GK EK GA SO GU G8 SK HO
