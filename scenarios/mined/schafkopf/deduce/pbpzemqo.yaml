version: 1
id: pbpzemqo
game: schafkopf
kind: deduce
themes: [finding-the-partner]
difficulty: medium
rating: 1140
question:
  ask: who-holds
  contract: sauspiel-G
  hands:
  - E8 H7 HK GO H9 SO HO GK
  - SA GZ E7 EZ HU S9 G9 SU
  - E9 SZ S7 EO EU S8 G7 GA
  - EK EA SK HZ G8 HA H8 GU
  declarer: 0
  play: GO SU EU H8 HO HU EO HZ S7 SK HK S9 SO E7 SZ GU E8 EZ E9 EA G8 GK
  seat: 1
  card: GA
  proof: {deals: 15}
