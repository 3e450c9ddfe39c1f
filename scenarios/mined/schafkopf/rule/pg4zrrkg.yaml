version: 1
id: pg4zrrkg
game: schafkopf
kind: rule
themes: [settling-up]
difficulty: hard
rating: 1580
question:
  ask: payout
  contract: wenz
  hand: E8 HZ GU SK SZ HA HU SA
  points: 90
  tricks: 6
  kontras: 0
  traps: [defenders-need-31]
origin:
  hands:
  - GZ GK E7 S8 HK G9 EU H8
  - H9 EO EA SU HO E9 S9 EZ
  - EK S7 G8 GO G7 SO H7 GA
  - E8 HZ GU SK SZ HA HU SA
  declarer: 3
  play: E7 EZ EK E8 E9 H7 HU S8 HA H8 H9 S7 SA EU S9 SO HK HO G7 HZ GU G9 SU G8 SZ GK EO GO SK GZ EA GA
