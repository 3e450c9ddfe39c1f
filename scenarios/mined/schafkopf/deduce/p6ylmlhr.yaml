version: 1
id: p6ylmlhr
game: schafkopf
kind: deduce
themes: [counting-trumps]
difficulty: medium
rating: 1270
question:
  ask: fewest-trumps
  contract: sauspiel-G
  hands:
  - EO SO GU SU EK EZ G9 HK
  - HU GO HO S9 E9 E7 H9 E8
  - GA SA S8 EA G8 S7 HZ SZ
  - EU GZ G7 HA SK H7 GK H8
  declarer: 0
  play: EO H9 HZ H7 SU HU G8 EU G7 G9 S9 GA EA HA EK E7
  seat: 2
  who: 3
  proof: {deals: 4445}
