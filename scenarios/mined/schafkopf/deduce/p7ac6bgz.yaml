version: 1
id: p7ac6bgz
game: schafkopf
kind: deduce
themes: [placing-cards]
difficulty: medium
rating: 1320
question:
  ask: must-hold
  contract: sauspiel-G
  hands:
  - G8 H8 GK HU SO HZ E8 G9
  - SZ SA EZ HK S7 E9 E7 EK
  - S8 GU GZ G7 SU GO HO S9
  - SK HA EO H9 EU H7 EA GA
  declarer: 2
  play: G8 HK G7 GA SA S8 SK HZ E8 E7 S9 EA EO H8 S7 SU
  seat: 3
  who: 1
  proof: {deals: 70}
