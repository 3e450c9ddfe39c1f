version: 1
id: p272tadv
game: schafkopf
kind: deduce
themes: [finding-the-partner]
difficulty: medium
rating: 1140
question:
  ask: who-holds
  contract: sauspiel-G
  hands:
  - HZ SO S7 H7 HA SZ SK S9
  - H9 SU E8 GZ HO EU G7 EA
  - E9 G9 EK S8 EO EZ GK GA
  - GU H8 GO HK SA G8 HU E7
  declarer: 1
  play: S7 H9 S8 SA SU EO H8 H7 E9 E7 HA E8 S9 GZ G9 HK G8 HZ G7
  seat: 1
  card: GA
  proof: {deals: 80}
