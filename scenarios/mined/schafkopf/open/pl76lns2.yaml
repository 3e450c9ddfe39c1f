version: 1
id: pl76lns2
game: schafkopf
kind: open
themes: [overtaking-a-friend]
difficulty: medium
rating: 1190
question:
  ask: open-ending
  contract: solo-G
  hands:
  - S8 G7 E7 H7 SO EA HZ EZ
  - G8 SA EK SK HU HA E8 E9
  - SU HO G9 GO GA GZ SZ GK
  - H9 H8 EU S7 HK S9 EO GU
  declarer: 2
  play: EA E8 GA GU S7 S8 SA SZ HA GZ H8 H7 GO EO G7 G8 S9
  target: 61
  proof:
    lines:
    - SO SK HO G9 EU EZ HU H9 HZ E9 GK SU HK E7 EK
    - SO SK HO G9 EU E7 HU H9 HZ E9 GK SU HK EZ EK
    - SO SK HO G9 EU HZ HU H9 E7 E9 GK SU HK EZ EK
    - EZ SK GK HO EU SO HU SU H9 E7 E9 G9 HK HZ EK
    - E7 SK GK HO EU SO HU SU H9 EZ E9 G9 HK HZ EK
    - HZ SK GK HO EU SO HU SU H9 E7 E9 G9 HK EZ EK
