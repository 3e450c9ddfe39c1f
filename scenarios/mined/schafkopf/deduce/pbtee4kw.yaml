version: 1
id: pbtee4kw
game: schafkopf
kind: deduce
themes: [counting-trumps]
difficulty: medium
rating: 1360
question:
  ask: fewest-trumps
  contract: sauspiel-S
  hands:
  - G9 EZ H9 SK GA SU E7 HA
  - G7 S9 SO S7 EK SA SZ EO
  - GU G8 H7 S8 HK HO GK HZ
  - E8 HU E9 GZ EA GO H8 EU
  declarer: 2
  play: SK SA S8 H8 EA E7 EK HZ GU EU H9 SO EO HK HU SU S7 G8 GZ HA
  seat: 0
  who: 2
  proof: {deals: 40}
