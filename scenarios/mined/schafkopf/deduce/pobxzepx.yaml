version: 1
id: pobxzepx
game: schafkopf
kind: deduce
themes: [counting-trumps]
difficulty: medium
rating: 1270
question:
  ask: fewest-trumps
  contract: sauspiel-S
  hands:
  - E9 HA G7 GU EK S9 SA EU
  - H7 HU HZ E8 HO EZ SU S7
  - G9 EA GA GO H8 E7 S8 G8
  - HK GK SZ SO EO H9 SK GZ
  declarer: 1
  play: EU H7 H8 SO SK SA S7 S8 GU SU GO HK EA SZ E9 E8 GA GK G7 HZ
  seat: 2
  who: 3
  proof: {deals: 500}
