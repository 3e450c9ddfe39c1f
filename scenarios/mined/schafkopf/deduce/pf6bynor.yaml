version: 1
id: pf6bynor
game: schafkopf
kind: deduce
themes: [finding-the-partner]
difficulty: medium
rating: 1140
question:
  ask: who-holds
  contract: sauspiel-G
  hands:
  - H8 EU GZ HK SO G7 GA HU
  - E7 HZ GK EA EZ GO G9 S7
  - SA E9 H9 SK SU H7 EK E8
  - EO G8 HO S8 SZ HA GU S9
  declarer: 3
  play: SO HZ H7 HA EU GO H9 EO HO HK S7 SU S8 GZ E7 SA E8 G8 G7 EA G9 E9
  seat: 3
  card: GA
  proof: {deals: 4}
