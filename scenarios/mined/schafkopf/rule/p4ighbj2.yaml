version: 1
id: p4ighbj2
game: schafkopf
kind: rule
themes: [trump-order]
difficulty: easy
rating: 580
question:
  ask: who-takes-it
  contract: sauspiel-G
  hands:
  - G9 S8 SO HZ GU SK GA EK
  - GO G7 H7 EA EZ H8 E8 SA
  - HK S7 EU E7 GK H9 HO SU
  - HU SZ EO S9 G8 E9 GZ HA
  declarer: 2
  play: SO H7 H9 HU GU H8 HK EO
  seat: 0
  traps: [unter-above-ober]
