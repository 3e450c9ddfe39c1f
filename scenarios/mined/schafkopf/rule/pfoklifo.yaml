version: 1
id: pfoklifo
game: schafkopf
kind: rule
themes: [settling-up]
difficulty: hard
rating: 1470
question:
  ask: price
  contract: sauspiel-E
  hand: GO HK SO HZ E7 H8 H9 GU
  partner: E9 SA GZ EA E8 HA HO EO
  points: 120
  tricks: 8
  kontras: 0
  traps: [schwarz-replaces-schneider]
origin:
  hands:
  - E9 SA GZ EA E8 HA HO EO
  - S8 S9 SU EU G7 G8 HU S7
  - GO HK SO HZ E7 H8 H9 GU
  - EK GA EZ SZ H7 SK G9 GK
  declarer: 2
  play: EO SU HZ H7 HO HU HK G9 HA EU SO GK E7 EZ EA G7 SA S7 H8 SK GO EK GZ G8 GU SZ E8 S8 H9 GA E9 S9
