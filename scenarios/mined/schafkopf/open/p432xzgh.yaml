version: 1
id: p432xzgh
game: schafkopf
kind: open
themes: [escaping-schneider, ducking]
difficulty: medium
rating: 1230
question:
  ask: open-ending
  contract: sauspiel-S
  hands:
  - GK EA E7 SA S7 G9 SO H9
  - HU E8 S9 G7 EZ H7 GA EO
  - HZ G8 SZ EU GZ S8 H8 HK
  - GU SU GO HA EK SK HO E9
  declarer: 3
  play: SO H7 H8 HA H9 HU HK GU GO E7 EO HZ S9
  target: 91
  proof:
    lines:
    - SZ SK SA G9 GA G8 SU HO GK G7 EU EK EA E8 GZ S7 EZ S8 E9
    - S8 SK SA S7 GA SZ SU HO GK G7 EU EK EA E8 GZ G9 EZ G8 E9
    - S8 SK SA S7 GA SZ SU HO GK G7 EU EK EA E8 G8 G9 EZ GZ E9
