version: 1
id: prgycffm
game: schafkopf
kind: open
themes: [escaping-schneider, ducking]
difficulty: medium
rating: 1230
question:
  ask: open-ending
  contract: sauspiel-G
  hands:
  - H9 GO E7 EK SK EA S9 EO
  - H7 G9 GK SO GA G7 SZ S7
  - HK HU SA SU G8 GU H8 HZ
  - HA EZ E9 S8 GZ HO EU E8
  declarer: 2
  play: EA H7 HZ E8 SU HA GO SO E7 SZ HK E9 HU EU
  target: 91
  proof:
    lines:
    - EO S7 EK GK GU EZ SA S8 S9 G7 H8 HO H9 G9 GZ SK GA G8
    - H9 G7 GZ EO GA G8 EK GK GU EZ SA S8 S9 S7 H8 HO SK G9
    - H9 G7 GZ EK GA G8 S7 SA S8 S9 H8 HO EO G9 SK GK GU EZ
    - H9 G7 GZ SK GA G8 S7 SA S8 S9 H8 HO EO G9 EK GK GU EZ
    - H9 G7 GZ S9 GA G8 S7 SA S8 SK H8 HO EO G9 EK GK GU EZ
