version: 1
id: pmq4apki
game: schafkopf
kind: deduce
themes: [finding-the-partner]
difficulty: medium
rating: 1140
question:
  ask: who-holds
  contract: sauspiel-S
  hands:
  - S8 HA SA G7 H9 E7 EU E9
  - GA SK EZ H7 S9 G9 HU H8
  - GU S7 HZ G8 SU EA GZ HO
  - HK EO GO SZ EK GK SO E8
  declarer: 3
  play: EU H7 SU HK H9 H8 GU SO EO HA HU HO GO G7 G9 HZ E8 E7 EZ EA S7 SZ
  seat: 1
  card: SA
  proof: {deals: 90}
