version: 1
id: po5qa2va
game: schafkopf
kind: rule
themes: [calling-a-sow]
difficulty: easy
rating: 950
question:
  ask: callable-sows
  hand: SZ HA EO HK H7 GK HZ G8
  traps: [trump-counts-for-the-call]
origin:
  hands:
  - S7 H9 SA EZ EA E7 H8 HO
  - GO S8 GZ E9 EK G9 GA SU
  - SZ HA EO HK H7 GK HZ G8
  - SK SO HU GU S9 E8 G7 EU
