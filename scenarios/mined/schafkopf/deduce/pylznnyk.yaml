version: 1
id: pylznnyk
game: schafkopf
kind: deduce
themes: [counting-trumps]
difficulty: medium
rating: 1360
question:
  ask: fewest-trumps
  contract: sauspiel-G
  hands:
  - GZ E8 S7 G7 EK GA S8 SZ
  - EU GO H7 EO G8 HZ SA GK
  - E9 HU SU GU G9 SO EA H9
  - HA S9 H8 E7 EZ HO SK HK
  declarer: 1
  play: S7 SA H9 S9 G9 HA GA G8 SK SZ GK SU EA E7 E8 HZ
  seat: 2
  who: 1
  proof: {deals: 4445}
