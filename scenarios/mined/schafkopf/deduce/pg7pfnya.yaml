version: 1
id: pg7pfnya
game: schafkopf
kind: deduce
themes: [counting-trumps]
difficulty: medium
rating: 1270
question:
  ask: fewest-trumps
  contract: sauspiel-S
  hands:
  - E7 S8 EZ E8 EO SK H9 GO
  - GA G9 EK GU SU S7 H7 SZ
  - EA E9 HZ G7 GK SA SO HA
  - HO HK G8 GZ H8 EU HU S9
  declarer: 3
  play: S8 S7 SA S9 SO H8 H9 H7 HA HO GO SU SK SZ HZ GZ EA G8 E7 EK
  seat: 2
  who: 3
  proof: {deals: 700}
