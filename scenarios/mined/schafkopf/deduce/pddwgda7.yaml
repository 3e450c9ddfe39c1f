version: 1
id: pddwgda7
game: schafkopf
kind: deduce
themes: [finding-the-partner]
difficulty: easy
rating: 830
question:
  ask: who-holds
  contract: sauspiel-E
  hands:
  - SO H8 S7 HU SU S9 EO EK
  - G9 SA EZ SK H9 GO EU EA
  - S8 E7 H7 HA GA HO GU GZ
  - E8 G8 SZ GK HZ E9 HK G7
  declarer: 0
  play: EO H9 H7 HK SU GO HA HZ EU HO SZ H8 E7 E8 EK
  seat: 2
  card: EA
  proof: {deals: 14700}
