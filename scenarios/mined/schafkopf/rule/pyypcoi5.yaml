version: 1
id: pyypcoi5
game: schafkopf
kind: rule
themes: [counting-runners]
difficulty: medium
rating: 1050
question:
  ask: price
  contract: sauspiel-E
  hand: HZ E8 G7 H8 GA H7 HO SU
  partner: G9 SA EK S7 S8 EA HA SK
  points: 44
  tricks: 3
  kontras: 1
  traps: [two-runners-are-paid]
origin:
  hands:
  - G9 SA EK S7 S8 EA HA SK
  - HZ E8 G7 H8 GA H7 HO SU
  - E7 S9 GO E9 GU GK SO EZ
  - HU EO H9 HK SZ GZ G8 EU
  declarer: 1
  kontras: [3]
  play: HA H7 GU HK E7 H9 EA E8 G8 G9 GA GK SU SO HU S7 EZ EO EK G7 GZ SA H8 GO E9 EU SK HO HZ S9 SZ S8
