version: 1
id: pswh7cag
game: schafkopf
kind: deduce
themes: [finding-the-partner]
difficulty: medium
rating: 1140
question:
  ask: who-holds
  contract: sauspiel-G
  hands:
  - GU GK H7 H9 SA E7 EU H8
  - E9 G7 SO G8 EZ SK S7 EA
  - S9 SZ HO HA GZ GO HK GA
  - G9 HZ S8 EK HU E8 EO SU
  declarer: 0
  play: GU SO HO HZ GO EO H7 G7 G9 GK G8
  seat: 0
  card: GA
  proof: {deals: 116424}
