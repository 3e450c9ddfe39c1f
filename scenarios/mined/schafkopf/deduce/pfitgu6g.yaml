version: 1
id: pfitgu6g
game: schafkopf
kind: deduce
themes: [finding-the-partner]
difficulty: medium
rating: 1140
question:
  ask: who-holds
  contract: sauspiel-G
  hands:
  - SU S8 SO HK HU GZ H7 EK
  - GA E9 SA E8 G9 S9 SK EO
  - E7 GU SZ G8 H9 GO S7 G7
  - EZ HZ GK HA EU H8 HO EA
  declarer: 0
  play: SU EO H9 HA SA S7 EZ S8 E8 E7 EA EK GK GZ
  seat: 2
  card: GA
  proof: {deals: 14700}
