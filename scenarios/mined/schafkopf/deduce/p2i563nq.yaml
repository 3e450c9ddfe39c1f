version: 1
id: p2i563nq
game: schafkopf
kind: deduce
themes: [reading-voids]
difficulty: medium
rating: 1000
question:
  ask: sure-voids
  contract: sauspiel-E
  hands:
  - S8 H7 E7 GK G8 G9 GO H9
  - EA H8 G7 EU EO SZ GA E9
  - SU HK SK SO HA EZ HU GU
  - EK GZ S7 HZ E8 SA HO S9
  declarer: 2
  play: E7 EA EZ E8 EO HA HZ H7 EU HK HO H9 SA S8 SZ SK S7 G8 GA SU
  seat: 0
  suit: schellen
  proof: {deals: 560}
