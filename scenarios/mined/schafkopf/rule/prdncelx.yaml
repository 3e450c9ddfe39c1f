version: 1
id: prdncelx
game: schafkopf
kind: rule
themes: [trump-order]
difficulty: easy
rating: 580
question:
  ask: who-takes-it
  contract: sauspiel-S
  hands:
  - HK S9 SK H9 H8 GO GZ GK
  - GA E7 HO SO E9 SA HA S8
  - G9 EA E8 EU EK GU HZ EZ
  - SZ H7 S7 EO G8 SU G7 HU
  declarer: 3
  play: S9 SA HZ S7 EA H7 HK E7 SK S8 G9 SZ
  seat: 0
  traps: [king-above-ten]
