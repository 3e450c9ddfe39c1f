version: 1
id: pnd3w7iq
game: schafkopf
kind: open
themes: [going-high]
difficulty: medium
rating: 1110
question:
  ask: open-ending
  contract: sauspiel-E
  hands:
  - H9 S9 SZ S7 HA EO EK G9
  - HZ H7 GA HO HK GO H8 E7
  - EU HU GZ GK E8 SO EZ SU
  - SA S8 G8 G7 GU EA E9 SK
  declarer: 1
  play: EK E7 E8 EA GU H9 H7 EU EZ E9 G9 HZ GO SU SA EO SZ
  target: 61
  proof:
    lines:
    - HO GK SK HK HU S8 HA SO G7 S7 H8 GZ G8 S9 GA
    - HO GK SK H8 HU S8 HA SO G7 S7 HK GZ G8 S9 GA
    - HO GK SK GA GZ G7 HA S7 H8 HU S8 SO G8 S9 HK
    - HK HU S8 GZ G7 HA GA S7 HO GK SK H8 SO G8 S9
    - H8 HU S8 GZ G7 HA GA S7 HO GK SK HK SO G8 S9
    - GA GZ S8 S7 H8 HU SK GK G7 HA HO HK SO G8 S9
