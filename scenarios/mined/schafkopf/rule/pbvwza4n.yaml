version: 1
id: pbvwza4n
game: schafkopf
kind: rule
themes: [counting-runners]
difficulty: medium
rating: 1160
question:
  ask: price
  contract: sauspiel-E
  hand: S8 HA S9 GO EO H7 HU E7
  partner: EZ EK EA GK H8 GA SZ HZ
  points: 74
  tricks: 4
  kontras: 0
  traps: [two-runners-are-paid]
origin:
  hands:
  - S7 SO HK GZ E9 E8 SU SK
  - S8 HA S9 GO EO H7 HU E7
  - EZ EK EA GK H8 GA SZ HZ
  - HO EU SA H9 G7 GU G9 G8
  declarer: 1
  play: E8 E7 EA H9 SA S7 S8 SZ G7 GZ HA GA EO HZ GU SU GO H8 EU HK H7 GK HO SO G8 E9 S9 EK G9 SK HU EZ
