version: 1
id: pyqsdq35
game: schafkopf
kind: rule
themes: [settling-up]
difficulty: hard
rating: 1510
question:
  ask: price
  contract: sauspiel-S
  hand: HO H7 E8 EO E9 HK SZ S8
  partner: SA HZ SO GA HA S9 EA H9
  points: 90
  tricks: 5
  kontras: 0
  traps: [defenders-need-31]
origin:
  hands:
  - G9 EU GO GK G8 G7 S7 EZ
  - SA HZ SO GA HA S9 EA H9
  - E7 GU HU GZ H8 EK SK SU
  - HO H7 E8 EO E9 HK SZ S8
  declarer: 3
  play: S7 SA SK SZ SO H8 HK GO G7 GA GZ S8 H9 SU HO EU EO G8 HA HU E8 EZ EA E7 HZ GU H7 GK EK E9 G9 S9
