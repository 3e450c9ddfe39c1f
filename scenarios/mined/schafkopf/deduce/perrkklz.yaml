version: 1
id: perrkklz
game: schafkopf
kind: deduce
themes: [finding-the-partner]
difficulty: easy
rating: 830
question:
  ask: who-holds
  contract: sauspiel-G
  hands:
  - H8 GU HK GO EU GZ S7 S9
  - SA EO SU S8 H9 HA E9 H7
  - GK SO E8 SZ SK HU EZ G9
  - GA E7 EK HZ G8 G7 HO EA
  declarer: 0
  kontras: [1]
  play: GU H7 HU HZ EU H9 SO HO EA HK E9 E8 H8 HA G9 E7
  seat: 2
  card: GA
  proof: {deals: 2071}
