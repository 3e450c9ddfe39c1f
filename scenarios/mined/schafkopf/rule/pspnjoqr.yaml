version: 1
id: pspnjoqr
game: schafkopf
kind: rule
themes: [settling-up]
difficulty: hard
rating: 1400
question:
  ask: price
  contract: solo-E
  hand: GU SU HU HZ EK EZ GO HO
  points: 90
  tricks: 6
  kontras: 0
  traps: [defenders-need-31]
origin:
  hands:
  - EA HA S9 EO E8 SZ E7 G9
  - SO EU SA H7 H9 HK GZ SK
  - E9 G8 S7 H8 S8 G7 GK GA
  - GU SU HU HZ EK EZ GO HO
  declarer: 3
  play: HA H7 H8 HZ G9 GZ G7 EZ GO EO SO E9 S9 SA S7 EK HO E7 EU S8 GU E8 H9 G8 HU EA SK GK SU SZ HK GA
