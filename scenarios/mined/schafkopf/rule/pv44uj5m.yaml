version: 1
id: pv44uj5m
game: schafkopf
kind: rule
themes: [trump-order]
difficulty: easy
rating: 580
question:
  ask: who-takes-it
  contract: sauspiel-E
  hands:
  - H8 GU EU GZ S9 EZ GO H7
  - HU S8 GK H9 SA S7 E7 G8
  - HK EA HA EO SZ EK E8 E9
  - SO G9 HO GA SK SU G7 HZ
  declarer: 0
  play: GU H9 HK SO GA GZ G8 HA EO SU H7 HU
  seat: 3
  traps: [unter-above-ober]
