version: 1
id: pfboaqhy
game: schafkopf
kind: deduce
themes: [finding-the-partner]
difficulty: easy
rating: 830
question:
  ask: who-holds
  contract: sauspiel-S
  hands:
  - E8 G9 EZ SK HZ SO EO GU
  - S7 GZ HK HU HO G7 SU SZ
  - GK G8 EU GO EA E7 GA H8
  - S9 H7 S8 EK SA H9 E9 HA
  declarer: 0
  play: EO SU H8 HA GU HK EU H7 EA E9 E8 SZ GA H9 G9 G7 EK EZ HU E7 S7 G8
  seat: 1
  card: SA
  proof: {deals: 48}
