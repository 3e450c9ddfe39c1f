version: 1
id: penk7kqw
game: schafkopf
kind: rule
themes: [settling-up]
difficulty: hard
rating: 1620
question:
  ask: price
  contract: sauspiel-S
  hand: GO GA E8 H9 SO EA S8 HK
  partner: HA SK GZ SZ G9 EO EU SA
  points: 90
  tricks: 6
  kontras: 0
  traps: [defenders-need-31]
origin:
  hands:
  - GU G7 E9 E7 GK S7 HO EK
  - HA SK GZ SZ G9 EO EU SA
  - S9 H7 SU HZ H8 EZ HU G8
  - GO GA E8 H9 SO EA S8 HK
  declarer: 3
  play: S7 SA S9 S8 EO H7 HK GU EU H8 H9 HO E7 HA EZ EA SK G8 E8 G7 G9 HZ GA GK SU SO E9 SZ GO EK GZ HU
