version: 1
id: pn4yyjsq
game: schafkopf
kind: deduce
themes: [placing-cards]
difficulty: easy
rating: 830
question:
  ask: who-holds
  contract: sauspiel-S
  hands:
  - GU HK SO HO EU S8 SA EA
  - EO H7 E8 SU SZ HA E9 SK
  - GK GZ G7 G9 GA H8 S9 HZ
  - H9 GO G8 E7 S7 EZ HU EK
  declarer: 1
  play: HO H7 H8 H9 SO SU HZ GO S7 SA SK S9 EU HA G7 HU GU EO G9 G8
  seat: 1
  card: HK
  proof: {deals: 560}
