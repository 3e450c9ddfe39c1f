version: 1
id: pn2uboau
game: schafkopf
kind: open
themes: [escaping-schneider, holding-back]
difficulty: easy
rating: 820
question:
  ask: open-ending
  contract: sauspiel-S
  hands:
  - HZ E7 HK GO GA S7 EK EA
  - SZ H8 E9 SO HO HU GK EZ
  - EU EO GZ G9 SA G7 G8 E8
  - HA SU S8 H7 GU H9 S9 SK
  declarer: 3
  play: S7 SZ SA SK EO HA HK H8 EU H7 HZ SO GK GZ H9 GA SU GO HU E8 EA
  target: 91
  proof:
    lines:
    - EZ G7 GU S8 EK HO G8 E9 G9 S9 E7
    - E9 G7 GU S8 EK HO G8 EZ G9 S9 E7
    - E9 G7 GU S8 EK EZ G8 S9 E7 HO G9
