version: 1
id: py6la6iu
game: schafkopf
kind: deduce
themes: [finding-the-partner]
difficulty: medium
rating: 1140
question:
  ask: who-holds
  contract: sauspiel-G
  hands:
  - EZ SO H9 E9 SU GK HO EO
  - G8 EU HZ SK EK HU E7 SA
  - GO GU H8 S8 SZ S9 H7 GA
  - G7 S7 HK HA E8 GZ EA G9
  declarer: 0
  play: EO HU H7 HK HO HZ H8 HA SU EU GO GZ GU S7 SO G8 E9 EK S8 EA G7 GK E7
  seat: 1
  card: GA
  proof: {deals: 27}
