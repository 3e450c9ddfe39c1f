version: 1
id: pxhn5i2h
game: schafkopf
kind: deduce
themes: [placing-cards]
difficulty: medium
rating: 1190
question:
  ask: must-hold
  contract: solo-S
  hands:
  - SK HZ G7 SO HU HK G8 EK
  - GZ S8 EA SA H8 GA S7 GU
  - E7 GK E9 H9 G9 HA EZ E8
  - EO HO GO SU SZ H7 EU S9
  declarer: 3
  play: EK EA E7 SZ EO SK S7 H9 GO HU S8 G9 HO SO GU E8 EU G7 SA E9
  seat: 1
  who: 3
  proof: {deals: 120}
