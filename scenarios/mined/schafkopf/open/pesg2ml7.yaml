version: 1
id: pesg2ml7
game: schafkopf
kind: open
themes: [taking-the-trick]
difficulty: medium
rating: 1240
question:
  ask: open-ending
  contract: sauspiel-E
  hands:
  - EO E7 G9 SU H8 EZ SO G7
  - GZ EU E9 HK E8 HZ HU HA
  - EA SA EK GU H7 SK H9 HO
  - G8 GK S8 GO GA SZ S7 S9
  declarer: 0
  play: EO HU H7 GO SU HZ H9 G8 H8 HA GU SZ HO S7 SO EU SA S8 G7
  target: 61
  proof:
    lines:
    - HK E9 EA S9 EZ EK GK E7 E8 SK GA G9 GZ
    - HK E8 EA S9 EZ EK GK E7 E9 SK GA G9 GZ
    - HK GZ SK GA G9 GK E7 E8 EK S9 EZ E9 EA
    - E9 EA S9 EZ E8 EK GK E7 HK GZ SK GA G9
    - E8 EA S9 EZ E9 EK GK E7 HK GZ SK GA G9
    - GZ SK S9 G9 E8 EA GK EZ E9 EK GA E7 HK
