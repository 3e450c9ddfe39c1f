version: 1
id: pi4b3vbh
game: schafkopf
kind: rule
themes: [settling-up]
difficulty: medium
rating: 1360
question:
  ask: price
  contract: sauspiel-G
  hand: HZ SU G8 HA S9 SO EO H8
  partner: SK EZ HO EA GA GK G7 EU
  points: 120
  tricks: 8
  kontras: 0
  traps: [schwarz-replaces-schneider]
origin:
  hands:
  - HU E9 EK S8 E7 SA G9 H7
  - HZ SU G8 HA S9 SO EO H8
  - SK EZ HO EA GA GK G7 EU
  - SZ GU E8 S7 GO H9 HK GZ
  declarer: 1
  play: G9 G8 GA GZ HO H9 H7 HA EU HK HU HZ EA E8 E7 S9 EZ GU E9 SO EO SK GO S8 SU GK S7 EK H8 G7 SZ SA
