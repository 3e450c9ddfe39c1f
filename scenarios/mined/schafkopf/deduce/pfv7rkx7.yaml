version: 1
id: pfv7rkx7
game: schafkopf
kind: deduce
themes: [counting-trumps]
difficulty: easy
rating: 920
question:
  ask: trumps-left
  contract: sauspiel-S
  hands:
  - G8 H7 EK E9 S7 SO HA S8
  - E8 H8 SK SA GZ HU G7 HK
  - SZ EZ E7 GU GK EA GO HO
  - GA EO EU G9 HZ H9 S9 SU
  declarer: 3
  play: S7 SA SZ S9 HU GU H9 HA EA HZ E9 E8 EO H7 HK HO
  seat: 2
  proof: {deals: 23100}
