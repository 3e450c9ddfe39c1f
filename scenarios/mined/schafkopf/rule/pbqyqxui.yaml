version: 1
id: pbqyqxui
game: schafkopf
kind: rule
themes: [counting-runners]
difficulty: medium
rating: 1160
question:
  ask: price
  contract: sauspiel-G
  hand: GO H8 GK EA H9 H7 G8 GZ
  partner: S7 GA SZ HU EO E7 HK E8
  points: 57
  tricks: 4
  kontras: 0
  traps: [two-runners-are-paid]
origin:
  hands:
  - GO H8 GK EA H9 H7 G8 GZ
  - G9 HO G7 S9 EK SK HA SU
  - GU S8 EZ EU HZ SA E9 SO
  - S7 GA SZ HU EO E7 HK E8
  declarer: 0
  play: H7 HA HZ HU EO H8 SU GU HK GO HO EU EA EK E9 E7 H9 G7 SO E8 SA S7 G8 SK EZ SZ GZ G9 S8 GA GK S9
