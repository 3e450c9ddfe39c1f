version: 1
id: ptdrhs4j
game: schafkopf
kind: open
themes: [drawing-trumps]
difficulty: medium
rating: 1290
question:
  ask: open-ending
  contract: solo-H
  hands:
  - SO HO HK HA EK H7 EA GO
  - SZ S7 GZ G9 EO E8 GA E7
  - G7 EU GK GU H9 HU SA S9
  - H8 SU G8 E9 HZ EZ S8 SK
  declarer: 0
  play: GO EO H9 HZ GA G7 G8 HA HO E7 HU H8 SO E8 GU SU
  target: 61
  proof:
    lines:
    - HK GZ EU SK SA S8 EK SZ S9 E9 H7 S7 EA G9 GK EZ
    - H7 GZ EU SK SA S8 HK S7 EA G9 S9 E9 EK SZ GK EZ
    - H7 GZ EU SK SA S8 EA SZ GK E9 EK G9 S9 EZ HK S7
    - H7 GZ EU SK SA S8 EK SZ S9 E9 HK S7 EA G9 GK EZ
    - H7 GZ EU SK SA S8 EK SZ S9 E9 EA S7 GK EZ HK G9
    - EA GZ EU E9 SA SK HK S7 EK SZ GK EZ S8 H7 G9 S9
    - EK SZ SA EZ S8 HK S7 S9 EA GZ EU E9 GK SK H7 G9
