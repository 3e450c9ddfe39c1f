version: 1
id: pcwwtsco
game: schafkopf
kind: rule
themes: [counting-runners]
difficulty: easy
rating: 950
question:
  ask: price
  contract: sauspiel-S
  hand: H7 HU H9 EO EK SZ HA HO
  partner: SA E9 H8 G8 G9 E8 S7 SO
  points: 78
  tricks: 6
  kontras: 0
  traps: [runners-skip-gaps]
origin:
  hands:
  - E7 EU GU SU GZ S8 HZ GA
  - H7 HU H9 EO EK SZ HA HO
  - EZ EA GK HK GO S9 G7 SK
  - SA E9 H8 G8 G9 E8 S7 SO
  declarer: 1
  play: S8 SZ S9 SA SO HZ HA GO EA E8 E7 EK EZ E9 SU HU EO HK H8 GU HO G7 S7 EU H9 SK G8 GZ H7 GK G9 GA
