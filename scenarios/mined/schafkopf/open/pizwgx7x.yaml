version: 1
id: pizwgx7x
game: schafkopf
kind: open
themes: [overtaking-a-friend]
difficulty: medium
rating: 1030
question:
  ask: open-ending
  contract: sauspiel-G
  hands:
  - SA S9 HU S8 G8 E8 HA SU
  - G9 EO SK GA SZ H7 EK GK
  - EA GZ EU EZ G7 SO GU H9
  - GO HO S7 HZ H8 E7 HK E9
  declarer: 2
  kontras: [3]
  play: G8 GA G7 HZ S7 SA SZ H9 GU H8 SU H7 EU HO HU EO G9 GZ HK
  target: 61
  proof:
    lines:
    - HA E8 EK EA E7 EZ E9 S8 GK SO GO S9 SK
    - HA S9 SK EZ GO E7 E8 EK EA SO E9 S8 GK
    - HA S8 SK EZ GO E7 E8 EK EA SO E9 S9 GK
    - E8 E7 HA EK EZ S8 SK EA GO E9 S9 GK SO
    - E8 E7 S9 EK EA SO GO HA GK E9 S8 SK EZ
    - E8 E7 S8 EK EA SO GO HA GK E9 S9 SK EZ
    - S9 E7 E8 EK EA SO GO HA GK E9 S8 SK EZ
    - S8 E7 E8 EK EA SO GO HA GK E9 S9 SK EZ
