version: 1
id: pzsi5i5c
game: schafkopf
kind: rule
themes: [settling-up]
difficulty: hard
rating: 1510
question:
  ask: price
  contract: solo-G
  hand: SO EO G9 HA SU G7 GA SA
  points: 90
  tricks: 6
  kontras: 0
  traps: [defenders-need-31]
origin:
  hands:
  - G8 H9 EA EK HU GZ H8 HK
  - EZ S8 E9 H7 GK EU E8 GU
  - GO HO S7 SZ HZ E7 S9 SK
  - SO EO G9 HA SU G7 GA SA
  declarer: 3
  play: EA E8 E7 GA EO G8 GK HO SU GZ GU GO S7 SA HU S8 H8 H7 HZ HA SO H9 EU S9 G9 EK E9 SK G7 HK EZ SZ
