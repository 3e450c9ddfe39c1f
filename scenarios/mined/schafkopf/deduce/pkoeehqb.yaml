version: 1
id: pkoeehqb
game: schafkopf
kind: deduce
themes: [placing-cards]
difficulty: medium
rating: 1190
question:
  ask: must-hold
  contract: sauspiel-E
  hands:
  - GK H9 G8 H7 G9 EZ GO HK
  - EU GZ E9 EK HA GA HZ HO
  - SO EA HU S9 S7 SZ E8 S8
  - SK H8 SA G7 EO SU GU E7
  declarer: 3
  play: EZ E9 EA E7 SO H8 HK HO GA HU G7 G8 S7 SA H7 GZ G9 EK SZ SU
  seat: 3
  who: 2
  proof: {deals: 60}
