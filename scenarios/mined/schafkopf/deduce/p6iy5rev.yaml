version: 1
id: p6iy5rev
game: schafkopf
kind: deduce
themes: [finding-the-partner]
difficulty: medium
rating: 1230
question:
  ask: who-holds
  contract: sauspiel-E
  hands:
  - S8 GO E9 S9 H7 H9 H8 GU
  - SA SK HU GK HK EZ EK GZ
  - GA HA G8 G9 HZ G7 S7 EO
  - E8 HO SU E7 EA EU SO SZ
  declarer: 0
  play: GU HK HZ SU H7 HU HA EU HO H8 GZ EO GA SO E9 GK SZ S8 SA S7
  seat: 1
  card: EA
  proof: {deals: 10}
