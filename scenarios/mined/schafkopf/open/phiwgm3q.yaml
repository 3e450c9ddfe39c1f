version: 1
id: phiwgm3q
game: schafkopf
kind: open
themes: [escaping-schneider, ducking]
difficulty: easy
rating: 900
question:
  ask: open-ending
  contract: sauspiel-E
  hands:
  - GA HU S8 EZ E9 SO HK G7
  - GK GU EO GO EU GZ E8 H7
  - HZ SZ S9 G8 SA HA E7 G9
  - SK EA HO H8 SU EK S7 H9
  declarer: 1
  play: E9 E8 E7 EA HO HK H7 HZ SU HU GU HA EO G8 H8 SO GO G9 H9 S8 GK SZ S7
  target: 91
  proof:
    lines:
    - GA EZ EU S9 EK GZ SA SK G7
    - G7 EU S9 EK EZ GZ SA SK GA
    - G7 EU S9 EK GA GZ SA SK EZ
