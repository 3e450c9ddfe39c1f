version: 1
id: pcmqy7aw
game: schafkopf
kind: open
themes: [keeping-trumps]
difficulty: hard
rating: 1500
question:
  ask: open-ending
  contract: sauspiel-E
  hands:
  - E7 GK G7 EO EU SA GA HO
  - HK S9 HA EA EK S7 GZ SO
  - EZ SK S8 E8 HZ H9 SZ G8
  - HU H8 G9 E9 GO SU H7 GU
  declarer: 0
  kontras: [3]
  play: EO HA H9 H7 EU HK HZ GO E9 E7 EA E8
  target: 61
  proof:
    lines:
    - SO G8 H8 HO GA GZ S8 G9 SA S7 SK SU GU G7 S9 SZ HU GK EK EZ
    - EK EZ G9 HO SA S7 SZ SU H8 GA SO G8 S9 SK HU G7 GU GK GZ S8
    - GZ G8 G9 GA GK SO S8 H8 EK EZ SU HO SA S7 SK HU GU G7 S9 SZ
    - GZ G8 G9 GA GK EK SK SU H8 HO SO S8 SA S7 SZ HU GU G7 S9 EZ
    - GZ G8 G9 GA GK S9 SK SU H8 HO SO S8 SA S7 SZ HU GU G7 EK EZ
    - GZ G8 G9 GA GK S7 SK SU H8 HO SO S8 SA S9 SZ HU GU G7 EK EZ
    - S9 S8 G9 SA GA GZ G8 SU H8 HO SO SK G7 S7 EZ HU GU GK EK SZ
    - S7 S8 G9 SA GA GZ G8 SU H8 HO SO SK G7 S9 EZ HU GU GK EK SZ
